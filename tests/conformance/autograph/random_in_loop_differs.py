# A random op in a graph loop draws anew on each trip.
import tensorflow as tf

tf.random.set_seed(3)
@tf.function
def walk(n):
    steps = tf.TensorArray(tf.int32, n)
    for i in tf.range(n):
        steps = steps.write(i, tf.random.uniform([], 0, 100, tf.int32, seed=1))
    return steps.stack()
print(walk(tf.constant(4)), walk(tf.constant(4)))
