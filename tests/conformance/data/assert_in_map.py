# A failed check in a map surfaces when its element is read.
import numpy as np
import tensorflow as tf

def checked(x):
    tf.debugging.assert_less(x, tf.constant(2, tf.int64), message="too large")
    return x


dataset = tf.data.Dataset.range(4).map(checked)
print("built")
try:
    for x in dataset:
        print(int(x))
except tf.errors.InvalidArgumentError:
    print("failed eagerly")
try:
    tf.function(lambda: dataset.reduce(np.int64(0), lambda a, b: a + b))()
except tf.errors.InvalidArgumentError:
    print("failed in a graph")
shaped = tf.data.Dataset.range(3).batch(2).map(lambda b: tf.ensure_shape(b, [2]))
iterator = iter(shaped)
print(shaped.element_spec, next(iterator))
try:
    next(iterator)
except tf.errors.InvalidArgumentError:
    print("short batch")
