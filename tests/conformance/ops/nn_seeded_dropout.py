# Dropout with a seed, eagerly and traced.
import tensorflow as tf

x = tf.ones((2, 4))
tf.random.set_seed(7)
print(tf.nn.dropout(x, 0.5), tf.nn.dropout(x, rate=0.0), tf.nn.dropout(x, 0.75, noise_shape=[1, 4]))

@tf.function
def drop(x, rate):
    return tf.nn.dropout(x, rate, seed=3)

print(drop(x, tf.constant(0.5)), drop(x, tf.constant(0.5)))
