# A history in a variable that shifts by one in each call.
import tensorflow as tf

history = tf.Variable(tf.fill([4], float("nan")), trainable=False)


@tf.function
def push(value):
    history[:-1].assign(history[1:])
    history[-1].assign(value)
    known = tf.boolean_mask(history, ~tf.math.is_nan(history))
    return tf.reduce_mean(known), tf.size(known)


for value in tf.range(1.0, 7.0, 2.0):
    mean, size = push(value)
    print(history.numpy(), float(mean), int(size))
print(history[::-1], history)
