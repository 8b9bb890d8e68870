# Changing a layer's Python attributes does not reach a trace, but new weights do.
import keras
import numpy as np
import tensorflow as tf

layer = keras.layers.Dense(1, kernel_initializer="ones", activation="relu")
layer.build([None, 2])
run = tf.function(layer)
x = tf.constant([[-1.0, -2.0]])
print(run(x))
layer.activation = keras.activations.linear
print(run(x), layer(x))
layer.set_weights([-np.ones((2, 1)), np.array([0.5])])
print(run(x), layer.units, layer.use_bias, layer.input_spec.axes)
