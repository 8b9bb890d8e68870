# An escape-time image from meshgrid, where and a graph loop.
import tensorflow as tf

@tf.function
def escape(n):
    cx, cy = tf.meshgrid(tf.linspace(-2.0, 1.0, 7), tf.linspace(-1.0, 1.0, 5))
    x, y, count = tf.zeros_like(cx), tf.zeros_like(cy), tf.zeros_like(cx, tf.int32)
    for _ in tf.range(n):
        alive = x * x + y * y <= 4
        x, y = tf.where(alive, x * x - y * y + cx, x), tf.where(alive, 2 * x * y + cy, y)
        count += tf.cast(alive, tf.int32)
    return count
print(escape(tf.constant(9)))
