# A stateless random walk gives the same path eagerly and in a graph.
import tensorflow as tf

def walk(seed, steps):
    place = tf.zeros([2], tf.int32)
    for i in tf.range(steps):
        place += tf.random.stateless_uniform([2], tf.stack([seed, i]), -1, 2, dtype=tf.int32)
    return place


print(walk(7, 20), tf.function(walk)(tf.constant(7), 20))
first, second = tf.unstack(tf.random.experimental.stateless_split([0, 1]))
print(tf.random.stateless_truncated_normal([2], first), tf.random.stateless_normal([2], second, 10.0, 0.1))
