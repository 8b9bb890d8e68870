# The nodes that differentiate concat, slices, stack, tile, pad and transpose.
import tensorflow as tf

moves = {
    "concat": lambda x: tf.concat([x, x], 1),
    "index": lambda x: x[1:, 0],
    "slice": lambda x: tf.slice(x, [0, 1], [1, 2]),
    "stack": lambda x: tf.stack([x, x]),
    "unstack": lambda x: tf.unstack(x)[0],
    "split": lambda x: tf.split(x, 3, 1)[0],
    "tile": lambda x: tf.tile(x, [2, 1]),
    "pad": lambda x: tf.pad(x, [[1, 1], [0, 0]]),
    "transpose": tf.transpose,
    "reshape": lambda x: tf.reshape(x, [-1]),
    "squeeze": lambda x: tf.squeeze(tf.expand_dims(x, 0)),
    "broadcast": lambda x: tf.broadcast_to(x, [2, 2, 3]),
}
for name, move in moves.items():

    @tf.function
    def gradient(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = move(x)
        return tape.gradient(y, x)

    graph = gradient.get_concrete_function(tf.TensorSpec([2, 3])).graph
    print(name, [op.type for op in graph.get_operations() if op.type != "Const"])
