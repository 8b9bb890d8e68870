# Gradients through sorting, top_k, pad, tile, roll and boolean_mask.
import tensorflow as tf

x = tf.Variable([3.0, 1.0, 4.0, 2.0])
weights = tf.constant([1.0, 10.0, 100.0, 1000.0])
functions = [lambda: tf.sort(x) * weights, lambda: tf.math.top_k(x, 2).values * weights[:2], lambda: tf.pad(x, [[1, 1]], "REFLECT"),
    lambda: tf.tile(x, [2])[1:6], lambda: tf.roll(x, 1, 0) * weights, lambda: tf.boolean_mask(x, x > 2) ** 2, lambda: tf.repeat(x, [0, 1, 2, 3]),
    lambda: tf.tensor_scatter_nd_update(x, [[0]], x[3:] * 7), lambda: tf.math.cumprod(x), lambda: tf.stack(tf.split(x, 2))[1]]
for f in functions:
    with tf.GradientTape() as tape:
        y = f()
    print(tf.convert_to_tensor(tape.gradient(y, x)).numpy())
