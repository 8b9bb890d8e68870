# Edge cases of range, linspace, split and repeat.
import numpy as np
import tensorflow as tf

print(tf.range(0), tf.range(5, 0, -2), tf.range(0, 1, 0.3), tf.range(2, 2), tf.range(3, dtype=tf.int64))
print(tf.range(start=1, limit=4, delta=1.5), tf.range(np.int64(2)), tf.range(tf.Variable(2)))
print(tf.linspace(1.0, 1.0, 1), tf.linspace(0.0, 1.0, 7), tf.linspace(-1, 1, 3).dtype)
print(tf.split(tf.range(5), [2, -1, 0]), tf.unstack(tf.zeros([0, 2])), tf.stack([]), tf.concat([[], [1.0]], 0))
print(tf.repeat([1, 2], [0, 3]), tf.repeat(7, 2), tf.repeat([[1, 2]], 0, axis=0), tf.roll([1, 2, 3], -4, 0))
for attempt in (lambda: tf.range(1, 5, 0), lambda: tf.range([3]), lambda: tf.range(1.5, dtype=tf.int32), lambda: tf.range("a")):
    try:
        print(attempt())
    except Exception as error:
        print(type(error).__name__)
