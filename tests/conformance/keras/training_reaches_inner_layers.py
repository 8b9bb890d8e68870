# `training` passes down through layers that do not mention it.
import keras
import tensorflow as tf

class Report(keras.layers.Layer):
    def call(self, x, training=None):
        print(self.name, training)
        return x


class Block(keras.layers.Layer):
    def __init__(self):
        super().__init__()
        self.inner = Report()

    def call(self, x):
        return self.inner(x)


model = keras.Sequential([Block(), Report()])
x = tf.ones((1, 1))
model(x)
print("built")
model(x, training=True)
tf.function(model)(x, training=False)
