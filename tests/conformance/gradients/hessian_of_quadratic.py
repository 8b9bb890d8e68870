# A Hessian by tape.jacobian and by tf.hessians.
import tensorflow as tf

a = tf.constant([[2.0, 1.0], [0.0, 3.0]])
def quadratic(x):
    return tf.tensordot(x, tf.linalg.matvec(a, x), 1)
x = tf.Variable([1.0, 2.0])
with tf.GradientTape() as outer:
    with tf.GradientTape() as inner:
        y = quadratic(x)
    g = inner.gradient(y, x)
print(g, outer.jacobian(g, x))
@tf.function
def hessian(x):
    return tf.hessians(quadratic(x), x)
print(hessian(tf.constant([1.0, 2.0])))
