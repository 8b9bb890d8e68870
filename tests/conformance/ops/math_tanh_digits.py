# Tanh, its slope and erf, to the last digit.
import tensorflow as tf

x = tf.Variable([-2.5, -0.7, 0.0001, 0.3, 1.0, 1.9, 4.0, 9.0, 20.0])
with tf.GradientTape() as tape:
    y = tf.tanh(x)
print(y, tape.gradient(y, x), tf.math.erf(x), sep="\n")
