# Python and NumPy values as arguments.
import numpy as np
import tensorflow as tf

print(tf.add(1, 2), tf.multiply(2.0, [1, 2]), tf.divide(7, 2), tf.pow(2, [3, 4]), tf.square(5))
print(tf.reduce_sum([[1, 2], [3, 4]], 1), tf.reduce_mean(np.arange(4)), tf.reduce_max(range(5)))
print(tf.matmul(np.eye(2), [[1.0], [2.0]]), tf.nn.relu([-1, 2]), tf.argmax((3, 9, 1)))
print(tf.maximum(np.float32(1), 2), tf.equal("a", ["a", "b"]), tf.sort([True, False] == [1, 0] and [2.5, -1]))
print(sum([tf.constant(1.0), tf.constant(2.0)]), max(tf.constant(1), tf.constant(3)), tf.abs(-3))
