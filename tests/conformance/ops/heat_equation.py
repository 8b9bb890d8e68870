# Finite differences with slices and padding, and their gradient.
import tensorflow as tf

@tf.function
def diffuse(u, steps):
    for _ in tf.range(steps):
        padded = tf.pad(u, [[1, 1]], mode="symmetric")
        u += 0.25 * (padded[2:] - 2 * u + padded[:-2])
    return u


start = tf.one_hot(2, 5)
with tf.GradientTape() as tape:
    tape.watch(start)
    end = diffuse(start, tf.constant(3))
    edge = end[0]
print(end, tape.gradient(edge, start))
grid = tf.Variable(tf.zeros((3, 4)))
grid[1:-1, 1:-1].assign(tf.ones((1, 2)))
grid[..., -1].assign(grid[..., 1] + 2)
print(grid.numpy())
