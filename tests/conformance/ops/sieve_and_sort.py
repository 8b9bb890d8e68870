# Algorithms that update a tensor in a graph loop.
import tensorflow as tf

@tf.function
def primes(n):
    flags = tf.concat([[False, False], tf.fill([n - 2], True)], 0)
    for i in tf.range(2, n):
        if flags[i] and i * i < n:
            multiples = tf.range(i * i, n, i)[:, None]
            flags = tf.tensor_scatter_nd_update(flags, multiples, tf.zeros(len(multiples), tf.bool))
    return tf.squeeze(tf.where(flags), 1)


@tf.function
def bubble(x):
    for end in tf.range(tf.size(x) - 1, 0, -1):
        for i in tf.range(end):
            if x[i] > x[i + 1]:
                x = tf.tensor_scatter_nd_update(x, [[i], [i + 1]], [x[i + 1], x[i]])
    return x


print(primes(tf.constant(30)), bubble(tf.constant([3.5, -1, 2, 0])))
