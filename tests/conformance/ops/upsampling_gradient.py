# Nearest-neighbour upsampling by repeat and tile, and its gradient.
import tensorflow as tf

x = tf.constant([[1.0, 2.0]])
for upsample in (
    lambda x: tf.repeat(x, 3, axis=1),
    lambda x: tf.reshape(tf.tile(x[..., None], [1, 1, 3]), [1, -1]),
    lambda x: tf.gather(x, tf.range(6) // 3, axis=-1),
):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = tf.function(upsample)(x)
        loss = tf.reduce_sum(y * tf.range(6.0))
    print(y, tape.gradient(loss, x))
