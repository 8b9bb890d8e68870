# A generator's draws all advance it, used or not.
import tensorflow as tf

rng = tf.random.Generator.from_seed(5)


@tf.function
def f(x):
    rng.uniform([2])
    return x * rng.uniform([2])


print(f(tf.ones([2])), rng.state.numpy())
