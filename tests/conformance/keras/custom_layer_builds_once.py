# A layer builds on its first call, also inside a tf.function.
import tensorflow as tf

class Affine(tf.keras.layers.Layer):
    def __init__(self, units, **kwargs):
        super().__init__(**kwargs)
        self.units = units

    def build(self, input_shape):
        print("build", input_shape)
        self.w = self.add_weight(shape=(input_shape[-1], self.units), initializer="ones", name="w")
        self.b = self.add_weight(shape=(self.units,), initializer="zeros", trainable=False)

    def call(self, x):
        print("call")
        return tf.matmul(x, self.w) + self.b


layer = Affine(2)
print(layer, layer.weights)
run = tf.function(layer)
print(run(tf.ones((1, 3))), run(tf.ones((1, 3))), run(tf.ones((2, 3))))
print(layer, [w.path for w in layer.weights], len(layer.trainable_weights), layer.count_params())
