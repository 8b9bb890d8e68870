# A variable of the branch not taken gets None eagerly and zero in a graph.
import tensorflow as tf

a, b = tf.Variable(2.0), tf.Variable(3.0)
def f(c):
    with tf.GradientTape() as tape:
        y = a * a if c else b * b
    return tape.gradient(y, [a, b])
print(f(tf.constant(True)))
print(tf.function(f)(tf.constant(True)))
