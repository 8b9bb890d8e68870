# A watched tensor that a function captures gets its gradient.
import tensorflow as tf

c = tf.constant([1.0, 2.0])
@tf.function
def f():
    return tf.reduce_sum(c ** 3)
with tf.GradientTape() as tape:
    tape.watch(c)
    y = f()
print(tape.gradient(y, c))
@tf.function
def g():
    with tf.GradientTape() as tape:
        tape.watch(c)
        y = f() + tf.reduce_sum(c)
    return tape.gradient(y, c)
print(g())
