# A decoder reuses the transposed kernel of an encoder.
# tolerance: 1e-5
import keras
import tensorflow as tf

class Tied(keras.layers.Layer):
    def __init__(self, dense, activation=None):
        super().__init__()
        self.dense = dense
        self.activation = keras.activations.get(activation)

    def build(self, batch_input_shape):
        self.biases = self.add_weight(name="bias", shape=[self.dense.kernel.shape[0]], initializer="zeros")

    def call(self, inputs):
        return self.activation(tf.matmul(inputs, self.dense.weights[0], transpose_b=True) + self.biases)


encoder = keras.layers.Dense(1, kernel_initializer="ones")
model = keras.Sequential([encoder, Tied(encoder, "selu")])
print(tf.function(model)(tf.constant([[1.0, -2.0]])), [w.path for w in model.weights], model.count_params())
