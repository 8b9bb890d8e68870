# Gradients that are nan or infinite.
import tensorflow as tf

x = tf.Variable([0.0, 1.0])
for f in (tf.sqrt, tf.norm, tf.math.log, lambda v: tf.where(v > 0, tf.math.log(v), 0.0), lambda v: v ** 0.5, lambda v: 0.0 ** v, lambda v: tf.norm(v * 0), lambda v: tf.math.divide_no_nan(1.0, v), lambda v: tf.math.xlogy(v, v)):
    with tf.GradientTape() as tape:
        y = f(x)
    print(tape.gradient(y, x).numpy())
