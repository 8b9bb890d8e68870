# The gradient uses the value that the forward pass read.
import tensorflow as tf

w = tf.Variable(2.0)
def square():
    return w * w
for f in (square, tf.function(square)):
    w.assign(2.0)
    with tf.GradientTape() as tape:
        y = f()
    w.assign(10.0)
    print(tape.gradient(y, w))
