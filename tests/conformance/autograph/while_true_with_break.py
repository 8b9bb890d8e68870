# `while True` is a Python loop, so a tensor break cannot end it.
import tensorflow as tf

def halve(x, go):
    while go:
        x = x / 2
        if x < 1:
            break
    return x
for go in (tf.constant(True), True):
    try:
        print(tf.function(halve)(tf.constant(10.0), go))
    except Exception as e:
        print(type(e).__name__)
