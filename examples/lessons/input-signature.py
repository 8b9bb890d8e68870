import tensorflow as tf

rows_of_two = tf.TensorSpec([None, 2], tf.float32)

@tf.function(input_signature=[rows_of_two])
def lengths(x):
    return tf.sqrt(tf.reduce_sum(x * x, axis=1))

print(lengths([[3.0, 4.0]]))
print(lengths([[5.0, 12.0], [8.0, 15.0]]))
