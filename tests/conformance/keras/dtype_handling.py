# A layer casts floats to its own dtype, and promotes integers.
import keras
import numpy as np
import tensorflow as tf

dense = keras.layers.Dense(1, kernel_initializer="ones")
print(dense(np.array([[1.0, 2.0]])), dense(tf.constant([[1, 2]])), dense(tf.ones((1, 2, 2), tf.float64)))
wide = keras.layers.Dense(1, kernel_initializer="ones", dtype="float64")
print(wide(tf.constant([[0.1, 0.2]])), wide.kernel.dtype, wide.dtype, dense.compute_dtype)
print(keras.layers.Flatten()(np.arange(4).reshape(1, 2, 2)), keras.layers.Rescaling(1 / 255)(np.uint8([[255, 51]])))
print(keras.Input((2,), dtype="int32"), keras.backend.floatx(), keras.utils.to_categorical([0, 2]))
