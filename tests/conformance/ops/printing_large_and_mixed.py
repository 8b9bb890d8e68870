# Printing large tensors, other dtypes, and structures of tensors.
import tensorflow as tf

print(tf.reshape(tf.range(2000), [2, 10, 100]))
print(tf.linspace(0.0, 1e-3, 1200), tf.fill([1001], "s"))
print(tf.constant([0.1, 1000.5], tf.float16), tf.constant([[True], [False]]), tf.zeros([2, 0, 3]))
print({"a": tf.ones([1, 1, 2]), "b": (tf.constant(b"\x00\n'"), tf.constant(255, tf.uint8))})
tf.print(tf.reshape(tf.range(100.0) / 3, [10, 10]), [tf.constant("x"), {"k": tf.ones(2, tf.bool)}])
tf.print(tf.range(8), summarize=-1)
print(f"{tf.constant(2.5):.2f} {tf.constant([1, 2])} {tf.constant(3):03d}", "%s %d" % (tf.constant(1), tf.constant(2)))
