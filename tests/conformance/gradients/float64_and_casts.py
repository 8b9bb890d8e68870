# Gradients through casts keep each source's dtype.
import tensorflow as tf

a, b = tf.Variable(1.5, dtype=tf.float64), tf.Variable(2.0)
with tf.GradientTape(persistent=True) as tape:
    y = tf.cast(a, tf.float32) * b
    z = tf.cast(tf.cast(b, tf.int32), tf.float32) * 2
    s = tf.cast(b > 1, tf.float32) * b
print(tape.gradient(y, [a, b]), tape.gradient(z, b), tape.gradient(s, b), tape.gradient([y, s], b))
