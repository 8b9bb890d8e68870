# A moving average that reads its variable before and after it assigns.
import tensorflow as tf

average = tf.Variable(0.0)


@tf.function
def f(x):
    decay = 1.0 - tf.constant(0.25)
    before = average + 0.0
    average.assign(decay * average + (1.0 - decay) * x)
    tf.print("moved by", average - before)
    return average * 1.0


print(f(tf.constant(4.0)), f(tf.constant(4.0)))
