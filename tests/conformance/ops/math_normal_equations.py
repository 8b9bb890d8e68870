# Least squares by the normal equations.
# tolerance: 1e-5
import tensorflow as tf

x = tf.constant([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0], [1.0, 3.0]], tf.float64)
y = tf.constant([[1.1], [2.9], [5.2], [6.8]], tf.float64)
gram = tf.transpose(x) @ x
print(tf.linalg.inv(gram) @ tf.transpose(x) @ y)
print(tf.linalg.solve(gram, tf.matmul(x, y, transpose_a=True)))
print(tf.linalg.det(gram), tf.linalg.trace(gram), tf.linalg.cholesky(gram))
