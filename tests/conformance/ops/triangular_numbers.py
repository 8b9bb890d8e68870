# Building a table with broadcasting, masks and padding.
import tensorflow as tf

@tf.function
def table(n):
    i = tf.range(1, n + 1)
    products = i[:, None] * i[None, :]
    lower = tf.where(tf.sequence_mask(i, n), products, tf.zeros_like(products))
    return tf.pad(lower, [[0, 0], [1, 0]], constant_values=-1)


print(table(3), table(tf.constant(2)), sep="\n")
print(table.get_concrete_function(tf.TensorSpec([], tf.int32)).structured_outputs)
