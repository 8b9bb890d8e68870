# Conway's game of life by rolling a board.
import tensorflow as tf

@tf.function
def step(board):
    shifts = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if (i, j) != (0, 0)]
    neighbours = tf.add_n([tf.roll(board, shift, (0, 1)) for shift in shifts])
    return tf.where((neighbours == 3) | ((board == 1) & (neighbours == 2)), 1, 0)


board = tf.scatter_nd([[0, 1], [1, 2], [2, 0], [2, 1], [2, 2]], tf.ones(5, tf.int32), (5, 5))
for _ in range(3):
    board = step(board)
rows = tf.strings.reduce_join(tf.gather([".", "#"], board), axis=1)
tf.print(tf.strings.reduce_join(rows, separator="\n"))
print(tf.where(board)[:2], tf.unique_with_counts(tf.reshape(board, [-1])).count)
