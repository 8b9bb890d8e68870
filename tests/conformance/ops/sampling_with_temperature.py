# Sampling tokens in a graph loop.
import tensorflow as tf

tf.random.set_seed(4)
transitions = tf.math.log([[0.1, 0.6, 0.3], [0.3, 0.1, 0.6], [0.6, 0.3, 0.1]])


@tf.function
def generate(length, temperature):
    tokens = tf.TensorArray(tf.int64, length)
    token = tf.constant(0, tf.int64)
    for i in tf.range(length):
        token = tf.squeeze(tf.random.categorical(transitions[token : token + 1] / temperature, 1), [0, 1])
        tokens = tokens.write(i, token)
    return tokens.stack()


print(generate(8, 1.0), generate(8, 1.0), generate(8, 0.01), sep="\n")
