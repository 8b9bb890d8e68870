# Layer normalization by hand, and its gradient.
# tolerance: 1e-5
import tensorflow as tf

x = tf.Variable([[1.0, 2.0, 4.0], [-3.0, 0.5, 0.0]])
with tf.GradientTape() as tape:
    mean, variance = tf.nn.moments(x, axes=[-1], keepdims=True)
    y = tf.nn.batch_normalization(x, mean, variance, 0.5, 2.0, 1e-5)
    loss = tf.reduce_sum(y * [1.0, 2.0, 3.0])
print(mean, variance, y, tape.gradient(loss, x), sep="\n")
