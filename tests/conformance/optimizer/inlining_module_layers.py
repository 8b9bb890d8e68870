# Layers that are functions of their own, with variables.
import tensorflow as tf


class Dense(tf.Module):
    def __init__(self, scale):
        self.w = tf.Variable(tf.eye(2) * scale)
        self.b = tf.Variable(tf.ones([2]))
    @tf.function
    def __call__(self, x):
        return tf.nn.relu(x @ self.w + self.b)


first, second = Dense(2.0), Dense(-0.5)


@tf.function
def f(x):
    return second(first(x)) + first(x)


print(f(tf.constant([[1.0, -2.0]])))
