# The dtypes that creation ops choose.
import numpy as np
import tensorflow as tf

print(tf.range(3.0), tf.range(1, 2, 0.25), tf.range(tf.constant(3, tf.int64)), tf.range(3, dtype=tf.float64))
print(tf.zeros(3), tf.zeros((), tf.string), tf.ones([2], tf.bool), tf.zeros(tf.constant([1, 2]), "int32"))
print(tf.fill([2], "a"), tf.fill((), 2), tf.ones_like([[1, 2]], tf.float16), tf.zeros_like(np.ones(2)))
print(tf.linspace(0, 10, 3), tf.linspace([0.0, 1.0], 2.0, 3, axis=-1), tf.eye(2, 3, dtype=tf.int32))
print(tf.one_hot([0, 2], 3, "y", "n"), tf.one_hot(1, 2, dtype=tf.int64), tf.sequence_mask([1, 2]))
print(tf.stack([1, 2.5]), tf.concat([[1], np.array([2])], 0), tf.where([True, False], 1, 0))
print(tf.size(np.ones((2, 3))), tf.rank(1), tf.shape([[1]], tf.int64), tf.zeros(np.array([1, 1])))
print(tf.constant(7, shape=[2, 2]), tf.constant(range(4), tf.float32, (2, 2)), tf.identity([True]))
