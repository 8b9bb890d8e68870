# keras.ops and Lambda serve inside layers and between them.
# tolerance: 1e-5
import keras
import tensorflow as tf
from keras import layers, ops


class Scale(layers.Layer):
    def __init__(self):
        super().__init__()
        self.factor = self.add_weight(shape=(), initializer=keras.initializers.Constant(2.0))
        self.calls = self.add_weight(shape=(), initializer="zeros", dtype="int32", trainable=False)

    def call(self, x):
        self.calls.assign_add(1)
        return ops.relu(x) * self.factor - ops.mean(x, axis=-1, keepdims=True)


inputs = keras.Input((2, 3))
scale = Scale()
x = layers.Reshape((-1,))(scale(inputs))
x = layers.Lambda(lambda t: tf.square(t))(x)
outputs = ops.sum(layers.LeakyReLU(0.1)(x[:, :4] - 1.0), axis=1)
model = keras.Model(inputs, outputs)
print(outputs.shape, tf.function(model)(tf.reshape(tf.range(-3.0, 3.0), (1, 2, 3))), scale.calls.numpy())
