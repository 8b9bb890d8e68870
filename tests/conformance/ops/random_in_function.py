# How seeds behave across calls and traces of a tf.function.
import tensorflow as tf

def draw():
    return tf.random.uniform([2]), tf.random.normal([2], seed=3), tf.random.shuffle(tf.range(5))


tf.random.set_seed(42)
staged = tf.function(draw)
for run in (draw, draw, staged, staged, tf.function(draw)):
    print([x.numpy().round(5).tolist() for x in run()])
tf.random.set_seed(42)
print([x.numpy().round(5).tolist() for x in staged()])
print(tf.random.categorical(tf.math.log([[0.2, 0.8]]), 6), tf.random.truncated_normal([2], dtype=tf.float64))
print([op.name for op in staged.get_concrete_function().graph.get_operations()])
