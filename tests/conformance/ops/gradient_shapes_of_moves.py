# The static shapes of gradients, for a batch of unknown size.
import tensorflow as tf

moves = {
    "concat": lambda x: tf.concat([x, x * 2], -1),
    "tile": lambda x: tf.tile(x, [2, 1]),
    "pad": lambda x: tf.pad(x, [[1, 1], [0, 0]]),
    "transpose": tf.transpose,
    "index": lambda x: x[:, 0],
    "gather": lambda x: tf.gather(x, [0], axis=1),
    "reverse": lambda x: tf.reverse(x, [0]),
}
for name, move in moves.items():

    @tf.function
    def gradient(x):
        with tf.GradientTape() as tape:
            tape.watch(x)
            y = move(x)
        return tape.gradient(y, x)

    specs = tf.TensorSpec([2, 3]), tf.TensorSpec([None, 3])
    print(name, [gradient.get_concrete_function(spec).output_shapes for spec in specs])
