# Dropout stays on in a graph loop, and draws anew in each trip.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(33)
model = keras.Sequential([keras.Input((4,)), keras.layers.Dropout(0.5), keras.layers.Dense(1, kernel_initializer="ones")])


@tf.function
def sample(n):
    draws = tf.TensorArray(tf.float32, n)
    for i in tf.range(n):
        draws = draws.write(i, model(tf.ones((1, 4)), training=True)[0, 0])
    return draws.stack()


print(sample(tf.constant(5)), sample(tf.constant(3)))
