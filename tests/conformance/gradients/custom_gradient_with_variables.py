# A custom gradient that answers for the variables it reads.
import tensorflow as tf

w = tf.Variable(3.0)
@tf.custom_gradient
def scale(x):
    def grad(up, variables):
        return up * 10.0, [up * 100.0 for _ in variables]
    return x * w, grad
def run(x):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = scale(x)
    return tape.gradient(y, [x, w])
print(run(tf.constant(2.0)), tf.function(run)(tf.constant(2.0)))
