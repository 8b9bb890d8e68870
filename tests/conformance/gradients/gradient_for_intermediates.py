# Gradients for intermediate values, and of a value for itself.
import tensorflow as tf

x = tf.constant([1.0, 2.0])
with tf.GradientTape(persistent=True) as tape:
    tape.watch(x)
    y = x * x
    z = tf.reduce_sum(y * y)
outside = y * 2
print(tape.gradient(z, y), tape.gradient(y, y), tape.gradient(y, z), tape.gradient(outside, x))
