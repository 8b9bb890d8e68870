# A SeedGenerator gives new numbers in each run of a graph, and a fixed seed does not.
# tolerance: 1e-5
import keras
import tensorflow as tf

class Noisy(keras.layers.Layer):
    def __init__(self):
        super().__init__()
        self.seeds = keras.random.SeedGenerator(1337)

    def call(self, x):
        return x + keras.random.normal(keras.ops.shape(x), seed=self.seeds), keras.random.uniform((2,), seed=1)


run = tf.function(Noisy())
print(run(tf.zeros(2)), run(tf.zeros(2)))
print(keras.layers.GaussianNoise(0.5, seed=2)(tf.zeros((1, 2)), training=True))
