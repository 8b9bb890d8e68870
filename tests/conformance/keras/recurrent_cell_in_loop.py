# A dense cell is applied along a sequence by a graph loop.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(6)
cell = keras.layers.Dense(2, activation="tanh")


@tf.function
def unroll(sequence):
    state = tf.zeros((1, 2))
    states = tf.TensorArray(tf.float32, size=tf.shape(sequence)[0])
    for t in tf.range(tf.shape(sequence)[0]):
        state = cell(tf.concat([state, sequence[t][None]], axis=1))
        states = states.write(t, state[0])
    return states.stack()


sequence = tf.reshape(tf.range(6.0), (3, 2)) / 5
print(unroll(sequence))
with tf.GradientTape() as tape:
    total = tf.reduce_sum(unroll(sequence))
print(tape.gradient(total, cell.trainable_variables))
