# Block, banded and diagonal matrices.
import tensorflow as tf

eye = tf.eye(2)
block = tf.concat([tf.concat([eye, 2 * eye], 1), tf.concat([tf.zeros_like(eye), tf.ones_like(eye)], 1)], 0)
print(block, tf.linalg.diag_part(block, k=2), tf.linalg.trace(block))
print(tf.linalg.diag([1, 2], k=1) + tf.linalg.diag([5, 5, 5]))
print(tf.linalg.set_diag(tf.ones([2, 3]), [7.0, 8.0]), tf.linalg.band_part(tf.ones([3, 3], tf.bool), 0, -1))
print(tf.linalg.matrix_transpose(tf.zeros([5, 2, 3])).shape, tf.broadcast_static_shape(eye.shape, tf.TensorShape([3, 1, 1])))
