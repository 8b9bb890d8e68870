# Batched linear systems, and argmax along each axis.
# tolerance: 1e-5
import tensorflow as tf

m = tf.constant([[[0.0, 2.0], [1.0, 1.0]], [[4.0, 1.0], [1.0, 3.0]]])
@tf.function
def f(m):
    return (tf.linalg.solve(m, tf.ones([2, 2, 1]), adjoint=True), tf.linalg.inv(m), tf.linalg.det(m), tf.linalg.cholesky(m[1]),
            tf.linalg.inv([[4.0]]), tf.linalg.det(tf.zeros([0, 0])), [tf.argmax(m, a) for a in range(3)], tf.argmin(m[:1, :, :1], 1))
print([t.numpy().tolist() for t in tf.nest.flatten(f(m))])
