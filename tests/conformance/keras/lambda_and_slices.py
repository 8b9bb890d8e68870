# Lambda layers wrap TensorFlow functions in the functional API.
# tolerance: 1e-5
import keras
import numpy as np
import tensorflow as tf

inputs = keras.Input((4,))
unit = keras.layers.Lambda(lambda x: tf.math.l2_normalize(x, axis=1), name="unit")(inputs)
scaled = keras.layers.Lambda(lambda x, by: x * by, arguments={"by": 3.0})(unit)
model = keras.Model(inputs, keras.layers.add([scaled[:, :2], -inputs[:, 2:]]))
print(model(np.array([[1.0, 2.0, 2.0, 4.0]])), [layer.name for layer in model.layers])
