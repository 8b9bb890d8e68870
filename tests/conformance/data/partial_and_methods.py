# A map takes partials, methods, layers and functions with defaults.
import tensorflow as tf

import functools


def scale(x, y, factor=2.0):
    return x * factor, y


class Normalizer:
    mean = tf.constant([1.0, 2.0])

    def apply(self, x, y):
        return {"x": x - self.mean, "y": tf.one_hot(y, 2)}


dataset = tf.data.Dataset.from_tensor_slices(([[1.0, 2.0], [3.0, 5.0]], [0, 1]))
dataset = dataset.map(scale).map(functools.partial(scale, factor=0.25)).map(Normalizer().apply)
print(dataset)
print(dataset.batch(2).get_single_element())
flat = dataset.batch(1).map(lambda e: e["x"]).map(tf.keras.layers.Flatten())
print(flat.element_spec, len(flat))
