# Layers are found in lists, tuples and dictionaries that grow.
import keras
import tensorflow as tf

class Stack(keras.layers.Layer):
    def __init__(self, depth):
        super().__init__()
        self.pairs = []
        for i in range(depth):
            self.pairs.append((keras.layers.Dense(2, name=f"dense{i}"), keras.layers.Dropout(0.1)))
        self.extra = {}
        self.extra["tail"] = keras.Sequential([keras.layers.Dense(1)], name="tail")

    def call(self, x, training=None):
        for dense, dropout in self.pairs:
            x = dropout(dense(x), training=training)
        return self.extra["tail"](x)


stack = Stack(2)
print(tf.function(stack)(tf.ones((1, 3)), training=True).shape)
for variable in stack.variables:
    print(variable.path, variable.shape, variable.trainable)
