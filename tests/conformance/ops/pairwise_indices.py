# All pairs of indices, and the upper triangle of a table.
import tensorflow as tf

@tf.function
def pairs(n):
    i, j = tf.meshgrid(tf.range(n), tf.range(n), indexing="ij")
    every = tf.stack([tf.reshape(i, [-1]), tf.reshape(j, [-1])], axis=1)
    print(i.shape, every.shape)
    return tf.boolean_mask(every, every[:, 0] < every[:, 1])


chosen = pairs(tf.constant(3))
print(chosen, pairs(2))
table = tf.tensor_scatter_nd_sub(tf.ones([3, 3], tf.int32), chosen, tf.range(3))
values, places = tf.unique(tf.reshape(table, [-1]))
print(table, values, places, tf.tile(tf.range(2)[None], [2, 2]))
