# A layer with get_config can be made again from it.
import keras
import tensorflow as tf

class Linear(keras.layers.Layer):
    def __init__(self, units=4, **kwargs):
        super().__init__(**kwargs)
        self.units = units

    def build(self, input_shape):
        self.w = self.add_weight(name="w", shape=[int(input_shape[-1]), self.units], initializer=tf.ones_initializer())
        super().build(input_shape)

    def call(self, inputs):
        return inputs @ self.w

    def compute_output_shape(self, input_shape):
        return (input_shape[0], self.units)

    def get_config(self):
        return {"units": self.units}


copy = Linear.from_config(Linear(2).get_config())
model = keras.Sequential([keras.Input((3,)), copy])
print(model(tf.ones((1, 3))), model.output_shape, copy.name)
