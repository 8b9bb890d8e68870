# A custom gradient inside a graph loop, and as a method.
import tensorflow as tf

class Reverse(tf.Module):
    @tf.custom_gradient
    def __call__(self, x):
        return tf.identity(x), lambda up: -up
reverse = Reverse()
@tf.custom_gradient
def times(x, y):
    def grad(up):
        return up * y * 2, None
    return x * y, grad
@tf.function
def f(x, n):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = x
        for _ in tf.range(n):
            y = reverse(times(y, tf.constant(3.0)))
    return y, tape.gradient(y, x)
print(f(tf.constant(1.0), tf.constant(3)))
