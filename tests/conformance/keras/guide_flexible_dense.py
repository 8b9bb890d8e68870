# The guide's Keras layers: a model of layers that size themselves.
# tolerance: 1e-5
import tensorflow as tf

tf.random.set_seed(0)


@tf.keras.utils.register_keras_serializable()
class FlexibleDense(tf.keras.layers.Layer):
    def __init__(self, out_features, **kwargs):
        super().__init__(**kwargs)
        self.out_features = out_features

    def build(self, input_shape):
        self.w = tf.Variable(tf.random.normal([input_shape[-1], self.out_features]), name="w")
        self.b = tf.Variable(tf.zeros([self.out_features]), name="b")

    def call(self, inputs):
        return tf.matmul(inputs, self.w) + self.b


class MySequentialModel(tf.keras.Model):
    def __init__(self, name=None, **kwargs):
        super().__init__(**kwargs)
        self.dense_1 = FlexibleDense(out_features=3)
        self.dense_2 = FlexibleDense(out_features=2)

    def call(self, x):
        return self.dense_2(self.dense_1(x))


layer = FlexibleDense(out_features=3)
print(layer.variables, layer(tf.constant([[2.0, 2.0, 2.0]])), layer.w)
model = MySequentialModel(name="the_model")
print(model(tf.constant([[2.0, 2.0, 2.0]])), model.variables, model.layers)
