# A Huber loss with tf.where, and its slopes.
import tensorflow as tf

@tf.function
def huber(error, delta=1.0):
    small = tf.abs(error) <= delta
    return tf.where(small, 0.5 * tf.square(error), delta * (tf.abs(error) - 0.5 * delta))

errors = tf.constant([-3.0, -1.0, 0.0, 0.5, 2.0])
with tf.GradientTape() as tape:
    tape.watch(errors)
    losses = huber(errors)
print(losses, tape.gradient(losses, errors), huber(errors, 2.0))
