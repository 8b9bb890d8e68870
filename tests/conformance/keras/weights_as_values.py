# A Keras variable works where a tensor does.
# tolerance: 1e-5
import numpy as np
import tensorflow as tf

dense = tf.keras.layers.Dense(2, kernel_initializer=tf.constant_initializer([[1.0, 2.0], [3.0, 4.0]]))
dense.build((None, 2))
w = dense.kernel
print(w, w.shape, w.dtype, w.name, tf.is_tensor(w), isinstance(w, tf.Variable))
print(w * 2, 1 - w, w[0], tf.ones((1, 2)) @ w, tf.reduce_sum(w), np.array(w), tf.nn.l2_loss(w), tf.zeros_like(w))
print(tf.linalg.global_norm(dense.weights), tf.shape(w), tf.cast(w, tf.int32), tf.Variable(w))
w.assign_sub(0.5 * tf.ones_like(w))
double = tf.function(lambda v: v * 2)
print(double(w), tf.function(lambda: w)())
tf.print(w, dense.bias)
