# Distances whose root is taken at zero.
# tolerance: 1e-5
import tensorflow as tf

e = tf.Variable([[0.0, 1.0], [3.0, 5.0], [0.0, 1.0]])
for shift in 0.0, 1e-12:
    with tf.GradientTape() as tape:
        squares = tf.reduce_sum(tf.square(e), 1)
        distances = tf.sqrt(tf.maximum(squares[:, None] - 2 * e @ tf.transpose(e) + squares, shift))
        loss = tf.reduce_max(distances) + tf.reduce_min(distances + 100 * tf.eye(3))
    print(loss.numpy(), tape.gradient(loss, e).numpy())
