# Gradients for variables read in nested graph loops.
import tensorflow as tf

w, b = tf.Variable(2.0), tf.Variable([1.0, -1.0])
@tf.function
def f(n):
    h = tf.zeros(2)
    for i in tf.range(n):
        for _ in tf.range(i):
            h = h * w + b
    return tf.reduce_sum(h * h)
for n in (0, 1, 3):
    with tf.GradientTape() as tape:
        y = f(tf.constant(n))
    print(y.numpy(), [g.numpy().tolist() for g in tape.gradient(y, [w, b])])
