# Tensors and arrays mix in each other's functions.
import numpy as np
import tensorflow as tf

t = tf.constant([1.0, 4.0, 9.0])
a = np.array([1.0, 2.0, 3.0], np.float32)
print(np.sqrt(t), a + t, t * a, np.array(t), np.sum(t), np.asarray(tf.Variable([1, 2])))
print(tf.constant(np.arange(3)), tf.convert_to_tensor(np.float32(2)), tf.constant(np.array(["a", "bc"])))
print(np.allclose(t, a**2), np.array_equal(t, a), np.argmax(t), np.stack([t, t]).dtype, np.zeros(t.shape))
print(repr(tf.constant(["x", "yz"]).numpy()), t.dtype.as_numpy_dtype, tf.as_dtype(a.dtype), t.numpy().astype(int))
