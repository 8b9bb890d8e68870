# A layer must call its base's __init__, and define call.
import keras
import tensorflow as tf

class Forgetful(keras.layers.Layer):
    def __init__(self):
        self.units = 2

    def call(self, x):
        return x


class Empty(keras.Model):
    pass


class Positional(keras.layers.Layer):
    def call(self, x, flag):
        return x


x = tf.ones((1, 1))
for attempt in (lambda: Forgetful()(x), lambda: Empty()(x), lambda: Positional()(x, True), lambda: Positional()(x), lambda: keras.Input()):
    try:
        attempt()
    except Exception as e:
        print(type(e).__name__)
