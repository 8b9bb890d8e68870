# A variable that is read three times, with a write in between.
import tensorflow as tf

v = tf.Variable([1.0, 2.0])


@tf.function
def f(x):
    before = v * x + v * x
    v.assign_add(x)
    return before, v * x


for result in f(tf.constant([1.0, 3.0])):
    print(result)
