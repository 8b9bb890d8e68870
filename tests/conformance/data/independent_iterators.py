# Iterators of one dataset are independent, and an ended one stays ended.
import numpy as np
import tensorflow as tf

import itertools

dataset = tf.data.Dataset.range(3)
first, second = iter(dataset), iter(dataset)
print(next(first), next(first), second.get_next(), iter(first) is first)
print(list(first), list(first), [int(x) for x in itertools.islice(dataset.repeat(), 4)])
try:
    next(first)
except StopIteration:
    print("StopIteration")
try:
    first.get_next()
except tf.errors.OutOfRangeError:
    print("OutOfRangeError")
print(isinstance(first, tf.data.Iterator), tf.is_tensor(dataset), 2 in dataset, max(dataset))
print(np.stack(list(dataset)), tf.stack(list(dataset.batch(1))).shape)
