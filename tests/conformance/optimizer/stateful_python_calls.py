# Equal calls of Python both run.
import tensorflow as tf


def note(x):
    print("called with", x.numpy())
    return x


@tf.function
def f(x):
    tf.py_function(note, [x * 1.0], tf.float32)
    return tf.py_function(note, [x], tf.float32) + 0.0


print(f(tf.constant(2.0)))
