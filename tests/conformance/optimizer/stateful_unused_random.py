# An unused random op goes, and seeded ones with one seed stay apart.
import tensorflow as tf

tf.random.set_seed(3)


@tf.function
def f(x):
    tf.random.normal([2])
    return x + tf.random.uniform([2], seed=1) - tf.random.uniform([2], seed=1), tf.random.stateless_uniform([2], [1, 2]) + x


print(*f(tf.constant([1.0, 2.0])))
