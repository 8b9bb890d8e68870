import dataclasses
import tempfile

import numpy as np
import tensorflow as tf


@dataclasses.dataclass(frozen=True)
class Options:
    power: int


class Model(tf.Module):
    @tf.function
    def cast(self, x, dtype=tf.float32):
        return tf.cast(x, dtype)

    @tf.function
    def shift(self, x, by=tf.constant(1.0)):
        return x + by

    @tf.function
    def raised(self, x, options=None):
        return x ** (options.power if options else 1)

    @tf.function(input_signature=[{"a": tf.TensorSpec([None]), "b": [tf.TensorSpec([], tf.bool)]}])
    def nested(self, inputs):
        return tf.where(inputs["b"][0], inputs["a"], 0.0), 7, "text"

    @tf.function(reduce_retracing=True)
    def total(self, x):
        return tf.reduce_sum(x)

    @tf.function(input_signature=[tf.TensorSpec(None, tf.uint8)])
    def nothing(self, x, limit=3):
        tf.debugging.assert_less(x, tf.cast(limit, tf.uint8))


model = Model()
x = tf.constant([2.0])
model.cast(x), model.cast(x, tf.int64), model.shift(x), model.raised(x), model.raised(x, Options(2))
for size in (1, 2, 3):
    model.total(tf.ones([size]))
folder = tempfile.mkdtemp()
tf.saved_model.save(model, folder, signatures={})
loaded = tf.saved_model.load(folder)
print(loaded.cast(x), loaded.cast(x, dtype=tf.int64), loaded.shift(x), loaded.shift(x, 5.0), sep="\n")
print(loaded.raised(x), len(loaded.raised.concrete_functions), loaded.total(np.ones(9, "float32")))
print(loaded.nested({"a": [1.0, 2.0], "b": [True]}), loaded.nothing(np.uint8([1, 2])))
print(loaded.nested.input_signature is None, list(loaded.signatures))
try:
    loaded.nothing(np.uint8([5]))
except tf.errors.InvalidArgumentError:
    print("the assertion travelled")
