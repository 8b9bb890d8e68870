# Covariance and correlation.
# tolerance: 1e-5
import numpy as np
import tensorflow as tf

data = np.array([[1.0, 2.0, 0.5], [2.0, 4.5, 0.1], [3.0, 5.5, 0.9], [4.0, 9.0, 0.2]])
centred = data - tf.reduce_mean(data, axis=0)
covariance = tf.einsum("ni,nj->ij", centred, centred) / (len(data) - 1)
deviations = tf.sqrt(tf.linalg.diag_part(covariance))
print(covariance / tf.tensordot(deviations, deviations, axes=0))
print(tf.math.reduce_std(data, axis=0), tf.math.reduce_variance(data))
