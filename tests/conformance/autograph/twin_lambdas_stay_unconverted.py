# Two lambdas with the same parameters on one line cannot be converted.
import tensorflow as tf

a, b = (lambda x: x if x > 0 else -x), (lambda x: x)
c, d = (lambda x: x if x > 0 else -x), (lambda y: y)
for f in (a, c):
    try:
        print(tf.function(f)(tf.constant(-1)))
    except Exception as e:
        print(type(e).__name__)
