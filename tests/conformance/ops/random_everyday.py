# Seeded values of the usual distributions and dtypes.
import tensorflow as tf

tf.random.set_seed(2024)
print(tf.random.normal((2, 2), mean=5, stddev=2))
print(tf.random.uniform([3], -1, 1), tf.random.uniform((), maxval=10, dtype=tf.int64))
print(tf.random.uniform([2], dtype=tf.float64), tf.random.uniform([2], dtype=tf.float16))
print(tf.random.uniform([2], [0.0, 10.0], [1.0, 20.0]), tf.random.truncated_normal([5]))
print(tf.random.shuffle([[1, 2], [3, 4], [5, 6]]), tf.random.shuffle(["a", "b", "c"], seed=1))
print(tf.nn.dropout(tf.ones(6), 0.5), tf.random.categorical([[0.0, 1.0, 2.0]] * 2, 4, tf.int32))
print(f"{tf.reduce_mean(tf.random.normal([100, 100])):.4f}", tf.random.normal(tf.shape(tf.ones(1))))
print(tf.random.stateless_uniform([3], (3, 4), 0, 9, tf.int32), tf.random.fold_in([1, 2], 3))
