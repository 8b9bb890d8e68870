# A recurrent cell over a batch that is transposed to time-major order.
import tensorflow as tf

@tf.function
def unroll(inputs, state):
    inputs = tf.transpose(inputs, [1, 0, 2])
    states = tf.TensorArray(tf.float32, size=tf.shape(inputs)[0])
    for t in tf.range(tf.shape(inputs)[0]):
        keep, add = tf.split(tf.concat([inputs[t], state], -1), 2, axis=-1)
        state = keep + 0.5 * add
        states = states.write(t, state)
    return tf.transpose(states.stack(), [1, 0, 2])


x = tf.reshape(tf.range(12.0), [2, 3, 2])
with tf.GradientTape() as tape:
    tape.watch(x)
    last = unroll(x, tf.zeros([2, 2]))[:, -1]
print(last, tape.gradient(last, x)[0])
