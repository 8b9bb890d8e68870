# A layer rounds forward and passes gradients straight back.
# tolerance: 1e-5
import keras
import tensorflow as tf

@tf.custom_gradient
def rounded(x):
    return tf.round(x), lambda upstream: upstream


class Quantized(keras.layers.Dense):
    def call(self, inputs):
        return rounded(super().call(inputs))


layer = Quantized(1, kernel_initializer=keras.initializers.Constant(0.7))


@tf.function
def gradients(x):
    with tf.GradientTape() as tape:
        y = layer(x)
    return y, tape.gradient(y, layer.weights)


print(gradients(tf.constant([[1.0, 3.0]])), layer.name, layer(keras.Input((2,))).shape)
