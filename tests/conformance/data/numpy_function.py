# NumPy inside a map loses static shapes, and errors surface when the element is read.
import numpy as np
import tensorflow as tf

def augment(row):
    if row[0] == 2:
        raise ValueError("bad row")
    return np.flip(row).astype(np.float32), np.int64(row.size)


def wrapped(row):
    flipped, size = tf.numpy_function(augment, [row], [tf.float32, tf.int64])
    print(flipped.shape)
    flipped.set_shape([2])
    return flipped, size


dataset = tf.data.Dataset.from_tensor_slices(np.arange(6).reshape(3, 2)).map(wrapped)
print(dataset.element_spec)
iterator = iter(dataset)
for _ in range(4):
    try:
        print(iterator.get_next())
    except tf.errors.OpError as error:
        print(type(error).__name__)
