# Assignments stay in order, even one that is overwritten.
import tensorflow as tf

v = tf.Variable(1.0)


@tf.function
def f(x):
    v.assign(x * 1.0)
    v.assign(x + 2.0)
    v.read_value()
    v.assign_add(tf.constant(2.0) * 3.0)
    return v + 0.0


print(f(tf.constant(4.0)), v.numpy())
