# Nonlocal and global names assigned under a tensor condition.
import tensorflow as tf

total = tf.constant(0)
@tf.function
def f(x):
    count = tf.constant(0)
    def bump(by):
        nonlocal count
        if by > 0:
            count += by
    bump(x)
    bump(x - 3)
    return count
print(f(tf.constant(2)), f(tf.constant(5)))
@tf.function
def g(x):
    global total
    if x > 0:
        total = total + x
    return total
print(g(tf.constant(4)), g(tf.constant(-1)), type(total).__name__)
