# Labels to one-hot rows, and counting with scatter_nd.
import tensorflow as tf

labels, predicted = tf.constant([0, 2, 1, 2]), tf.constant([0, 1, 1, 2], tf.int64)
print(tf.one_hot(labels, 3, on_value=0.9, off_value=0.05), tf.one_hot([[0, -1]], 2, axis=0, dtype=tf.int32))
pairs = tf.stack([labels, tf.cast(predicted, tf.int32)], 1)
print(tf.scatter_nd(pairs, tf.ones_like(labels), [3, 3]))
print(tf.tensor_scatter_nd_max(tf.zeros(3), labels[:, None], [1.0, 5.0, 2.0, 4.0]))
print(tf.eye(3)[1], tf.gather(tf.eye(3), labels).shape, tf.eye(2, batch_shape=[1]))
try:
    tf.stack([labels, predicted])
except Exception as error:
    print(type(error).__name__)
