# Branches of different shapes give the most specific common shape.
import tensorflow as tf

@tf.function
def f(c):
    if c:
        a, b, d = tf.zeros([2, 3]), tf.zeros([2]), [tf.ones(1), {"k": 1}]
    else:
        a, b, d = tf.zeros([2, 4]), tf.zeros([2, 2]), [tf.ones(1), {"k": 2}]
    print(a, b, d)
    return a, b, d
print(f(tf.constant(False)))
