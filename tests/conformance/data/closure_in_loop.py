# Each map keeps the Python value that it saw when it was traced.
import tensorflow as tf

dataset = tf.data.Dataset.from_tensor_slices([1.0, 2.0])
for offset in (10, 100):
    dataset = dataset.map(lambda x: x + offset)
offset = 0
bias = tf.Variable(0.5)
dataset = dataset.map(lambda x: x + bias)
print(list(dataset.as_numpy_iterator()))
bias.assign(-110.0)
print(list(dataset.as_numpy_iterator()))
