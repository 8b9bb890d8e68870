# A multivariate Gaussian's log density.
# tolerance: 1e-5
import numpy as np
import tensorflow as tf

covariance = tf.constant([[2.0, 0.6], [0.6, 1.0]])
x = tf.constant([[0.5], [-1.0]])
distance = tf.squeeze(tf.transpose(x) @ tf.linalg.solve(covariance, x))
print(-0.5 * (distance + tf.linalg.logdet(covariance) + 2 * tf.math.log(2 * np.pi)))
print(0.5 * (1 + tf.math.erf(tf.constant([-1.96, 0.0, 1.0]) / tf.sqrt(2.0))))
