# grad_pass_through, stop_gradient and recompute_grad.
import tensorflow as tf

x = tf.Variable([0.4, 1.6])
w = tf.Variable(2.0)
with tf.GradientTape(persistent=True) as tape:
    a = tf.grad_pass_through(tf.round)(x * 1.0)
    b = x + tf.stop_gradient(tf.round(x) - x)
    c = tf.round(x)
    d = tf.recompute_grad(lambda t: t * t * w)(x * 1.0)
print([tape.gradient(t, x) for t in (a, b, c, d)], tape.gradient(d, w))
