# A layer keeps a total in a weight that is not trained.
import keras
import tensorflow as tf

class ComputeSum(keras.layers.Layer):
    def __init__(self, input_dim):
        super().__init__()
        self.total = self.add_weight(initializer="zeros", shape=(input_dim,), trainable=False)

    def call(self, inputs):
        self.total.assign_add(tf.reduce_sum(inputs, axis=0))
        return self.total


my_sum = ComputeSum(2)
x = tf.ones((2, 2))
print(my_sum(x).numpy(), tf.function(my_sum)(x).numpy(), my_sum(x))
print("weights:", len(my_sum.weights), "non-trainable:", len(my_sum.non_trainable_weights), my_sum.trainable_weights)
