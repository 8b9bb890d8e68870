# tf.random.Generator keeps its state in a variable.
import tensorflow as tf

g = tf.random.Generator.from_seed(1)
@tf.function
def draw():
    return g.normal([2])
print(draw(), draw(), g.uniform([2], 0, 10, tf.int32))
