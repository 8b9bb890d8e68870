# Depth to space by reshape and transpose, and back.
import tensorflow as tf

def to_space(x):
    b, h, w, c = x.shape
    return tf.reshape(tf.transpose(tf.reshape(x, [-1, h, w, 2, 2]), [0, 1, 3, 2, 4]), [-1, 2 * h, 2 * w])


x = tf.reshape(tf.range(8), [1, 1, 2, 4])
y = tf.function(to_space, input_signature=[tf.TensorSpec([None, 1, 2, 4], tf.int32)])(x)
print(y, tf.stack([y[:, i::2, j::2] for i in (0, 1) for j in (0, 1)], -1) == x)
