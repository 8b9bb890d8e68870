# Variables passed as arguments are watched inside and outside the function.
import tensorflow as tf

@tf.function
def inside(v, u):
    with tf.GradientTape() as tape:
        y = v * v * u
    return tape.gradient(y, [v, u])
v, u = tf.Variable(3.0), tf.Variable(2.0, trainable=False)
print(inside(v, u))
product = tf.function(lambda a, b: a * b * b)
with tf.GradientTape() as tape:
    y = product(v, u) + product(u, v)
print(tape.gradient(y, [v, u]))
