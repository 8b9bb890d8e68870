# A term that is added to itself several times is multiplied instead.
import tensorflow as tf


@tf.function
def f(x, y):
    return x + x + x + x, tf.add_n([y, y, y]), x + y + x + y


for result in f(tf.constant([1.5, -2.0]), tf.constant([0.25, 4.0])):
    print(result)
