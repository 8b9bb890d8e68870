# Everyday indexing, with NumPy integers, tensors and masks.
import numpy as np
import tensorflow as tf

x = tf.reshape(tf.range(24), (2, 3, 4))
print(x[np.int64(1), ..., -1], x[0][1][2], x[:, :, 10:].shape, x[-1, ::-2, 1:3])
print(x[x % 7 == 0], x[0][tf.constant([True, False, True])], x[0, 0][np.array([True] * 4)])
print(x[tf.argmax([1, 9]), 0], x[0, tf.constant(1, tf.int64) :, 0], x[()].shape, x[...].shape)
a, b = x[:, 0, 0]
print(a, b, [10, 20][a], list(reversed(x[0, 0]))[0], 5 in x[0, 1], len(x))
for attempt in (lambda: x[[0, 1], [1, 2]], lambda: a[0], lambda: x[..., 0, ...], lambda: x["a"], lambda: x[:1.5]):
    try:
        print(attempt())
    except Exception as error:
        print(type(error).__name__)
try:
    x[0, 0, 0] = 1
except TypeError as error:
    print(type(error).__name__)
