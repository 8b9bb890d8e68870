# Variables flattened into one vector, and assigned back from it.
import tensorflow as tf

variables = [tf.Variable(tf.ones([2, 2])), tf.Variable([5.0, 6.0]), tf.Variable(7.0)]


@tf.function
def negate_all():
    vector = tf.concat([tf.reshape(v, [-1]) for v in variables], 0)
    parts = tf.split(-vector, [tf.size(v) for v in variables])
    for v, part in zip(variables, parts):
        v.assign(tf.reshape(part, tf.shape(v)))
    return vector


print(negate_all(), negate_all())
print(variables[2])
