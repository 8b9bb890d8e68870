# Layers that repeat, permute and multiply.
import keras
import tensorflow as tf

x = keras.Input((2,))
repeated = keras.layers.RepeatVector(3)(x)
turned = keras.layers.Permute((2, 1))(repeated)
mixed = keras.layers.Average()([keras.layers.Multiply()([turned, turned]), turned])
model = keras.Model(x, [mixed, keras.activations.sigmoid(x * 0)])
print(model.output_shape, model.output_names)
print(tf.function(model)(tf.constant([[1.0, 3.0]])))
