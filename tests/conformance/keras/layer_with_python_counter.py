# A Python counter in a layer counts traces, not calls.
import keras
import tensorflow as tf

class Counting(keras.layers.Layer):
    def __init__(self):
        super().__init__()
        self.python_calls = 0
        self.history = []
        self.graph_calls = tf.Variable(0, trainable=False)

    def call(self, x):
        self.python_calls += 1
        self.history.append(x.shape[0])
        self.graph_calls.assign_add(1)
        return x


layer = Counting()
run = tf.function(layer)
for size in (1, 1, 2, 2):
    run(tf.zeros(size))
print(layer.python_calls, layer.history, layer.graph_calls.numpy())
