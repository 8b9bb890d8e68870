# Gradients through tf.map_fn, tf.scan and tf.switch_case.
import tensorflow as tf

def f(x, k):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = tf.map_fn(lambda v: v * v, x) + tf.scan(lambda a, v: a * v, x)
        y = tf.switch_case(k, [lambda: y, lambda: 2 * y, lambda: y * x])
    return tape.gradient(y, x)
for k in range(3):
    x = tf.constant([1.0, 2.0, 3.0])
    print(f(x, tf.constant(k)).numpy(), tf.function(f)(x, tf.constant(k)).numpy())
