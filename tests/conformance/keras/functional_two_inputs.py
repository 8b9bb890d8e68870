# The functional API joins two inputs and gives two outputs.
# tolerance: 1e-5
import keras
import numpy as np
import tensorflow as tf
from keras import layers

keras.utils.set_random_seed(0)
a, b = keras.Input((2,), name="a"), keras.Input((3,), name="b")
shared = layers.Dense(3, activation="tanh")(a)
joined = layers.concatenate([layers.Add()([shared, b]), a])
model = keras.Model([a, b], {"score": layers.Dense(1)(joined), "half": joined / 2})
print(joined, model.input_shape, model.output_shape, [layer.name for layer in model.layers])
print(tf.function(model)([tf.ones((1, 2)), tf.ones((1, 3))]))
print(model({"a": np.zeros((1, 2)), "b": np.ones((1, 3))})["half"])
model.summary()
