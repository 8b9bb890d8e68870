# A function under a tape runs its effects once, and not again for the gradient.
import tensorflow as tf

calls, w = tf.Variable(0), tf.Variable(2.0)
@tf.function
def f(x):
    calls.assign_add(1)
    tf.print("forward", x)
    return x * w * tf.cast(calls, tf.float32)
with tf.GradientTape(persistent=True) as tape:
    y = f(tf.constant(3.0)) + f(tf.constant(4.0))
print(tape.gradient(y, w), tape.gradient(y, w), calls.numpy())
