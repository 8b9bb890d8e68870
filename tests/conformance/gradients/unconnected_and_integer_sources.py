# Gradients that are None: unwatched, integer, through NumPy, or after an assignment.
import numpy as np
import tensorflow as tf

x, n, c = tf.Variable(2.0), tf.Variable(3), tf.constant(4.0)
frozen = tf.Variable(5.0, trainable=False)
with tf.GradientTape(persistent=True) as tape:
    a = x * tf.cast(n, tf.float32) * c * frozen
    b = tf.constant(np.square(x * 1.0))
    frozen.assign_add(x)
    d = frozen * 1.0
print(tape.gradient(a, [x, n, c, frozen]))
print(tape.gradient(b, x), tape.gradient(d, x))
print(tape.gradient(b, {"x": x, "c": c}, unconnected_gradients=tf.UnconnectedGradients.ZERO))
print([v.name for v in tape.watched_variables()])
