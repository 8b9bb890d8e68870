# Branches that assign stay, though nothing uses their results.
import tensorflow as tf

v = tf.Variable(0)


@tf.function
def f(n):
    if n % 2 == 0:
        v.assign_add(n * 1)
    elif n > 2 + tf.constant(3):
        v.assign_sub(1)
    return n + 0


for n in (2, 7, 3):
    print(f(tf.constant(n)), v.numpy())
