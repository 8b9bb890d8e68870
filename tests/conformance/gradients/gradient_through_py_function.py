# Gradients flow through tf.py_function, and not through tf.numpy_function.
import numpy as np
import tensorflow as tf

@tf.function
def f(x):
    with tf.GradientTape(persistent=True) as tape:
        tape.watch(x)
        a = tf.py_function(lambda t: t * t * t, [x], tf.float32)
        b = tf.numpy_function(np.square, [x], tf.float32)
    return tape.gradient(a, x), tape.gradient(b, x)
print(f(tf.constant(2.0)))
