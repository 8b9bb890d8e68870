# Gradients of ops that only move elements.
import tensorflow as tf

x = tf.reshape(tf.range(1.0, 7.0), [2, 3])
moves = {
    "tile": lambda: tf.tile(x, [2, 1]),
    "pad": lambda: tf.pad(x, [[1, 0], [0, 2]]),
    "reflect": lambda: tf.pad(x, [[1, 1], [2, 0]], "REFLECT"),
    "roll": lambda: tf.roll(x, 1, 1),
    "repeat": lambda: tf.repeat(x, [2, 0, 1], axis=1),
    "gather": lambda: tf.gather(x, [2, 2, 0], axis=1),
    "batch gather": lambda: tf.gather(x, [[1, 1], [0, 2]], batch_dims=1),
    "gather_nd": lambda: tf.gather_nd(x, [[0, 1], [1, 2]]),
    "mask": lambda: tf.boolean_mask(x, x > 2),
    "scatter": lambda: tf.tensor_scatter_nd_update(x, [[0, 0]], x[1, :1]),
    "split": lambda: tf.split(x, [1, -1], 1)[1],
    "stack": lambda: tf.stack(tf.unstack(x, axis=1)[::-1]),
    "diag": lambda: tf.linalg.diag(x),
    "band": lambda: tf.linalg.band_part(x, 0, 1),
    "broadcast": lambda: tf.broadcast_to(x[:, None], [2, 2, 3]),
}
for name, move in moves.items():
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = tf.reshape(move(), [-1])
        loss = tf.reduce_sum(y * tf.range(1.0, len(y) + 1))
    print(name, tf.convert_to_tensor(tape.gradient(loss, x)).numpy().tolist())
