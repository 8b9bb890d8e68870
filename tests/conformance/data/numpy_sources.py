# NumPy arrays of several dtypes as sources.
import numpy as np
import tensorflow as tf

images = np.arange(8, dtype=np.uint8).reshape(2, 2, 2)
dataset = tf.data.Dataset.from_tensor_slices((images, np.array([True, False]), np.array(["x", "yz"]), np.ones(2)))
print(dataset.element_spec)
for element in dataset.as_numpy_iterator():
    print([type(part).__name__ for part in element], element[0].tolist())
scaled = dataset.map(lambda image, *rest: tf.cast(image, tf.float32)[..., tf.newaxis] / 255.0).cache().batch(2)
print(scaled.element_spec, next(iter(scaled)).shape)
print(list(tf.data.Dataset.from_tensor_slices([(1, 2), (3, 4)])))
print(list(tf.data.Dataset.from_tensor_slices(tf.Variable([1, 2])).as_numpy_iterator()))
