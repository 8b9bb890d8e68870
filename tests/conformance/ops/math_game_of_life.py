# The game of life by a convolution of integers.
import tensorflow as tf

@tf.function
def step(board):
    neighbours = tf.nn.conv2d(tf.cast(board, tf.int32)[None, ..., None], tf.ones((3, 3, 1, 1), tf.int32), 1, "SAME")
    count = neighbours[0, ..., 0] - tf.cast(board, tf.int32)
    return tf.logical_or(tf.equal(count, 3), tf.logical_and(board, tf.equal(count, 2)))

board = tf.constant([[0, 0, 0, 0], [1, 1, 1, 0], [0, 0, 0, 0], [0, 0, 0, 1]]) > 0
for _ in range(2):
    board = step(board)
    print(tf.cast(board, tf.int32).numpy(), tf.math.count_nonzero(board).numpy())
