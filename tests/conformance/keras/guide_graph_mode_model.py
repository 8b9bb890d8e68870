# A functional model gives the same answer as a graph.
# tolerance: 1e-5
import tensorflow as tf

tf.keras.utils.set_random_seed(3)


class SequentialModel(tf.keras.Model):
    def __init__(self, **kwargs):
        super(SequentialModel, self).__init__(**kwargs)
        self.flatten = tf.keras.layers.Flatten(input_shape=(4, 4))
        self.dense_1 = tf.keras.layers.Dense(8, activation="relu")
        self.dropout = tf.keras.layers.Dropout(0.2)
        self.dense_2 = tf.keras.layers.Dense(3)

    def call(self, x):
        return self.dense_2(self.dropout(self.dense_1(self.flatten(x))))


data = tf.random.uniform([2, 4, 4])
model = SequentialModel()
print(model(data))
model.call = tf.function(model.call)
print(model(data), model(data, training=True))
model.summary()
