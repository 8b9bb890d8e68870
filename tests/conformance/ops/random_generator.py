# tf.random.Generator, eagerly and in a tf.function.
import tensorflow as tf

rng = tf.random.Generator.from_seed(1234)
print(rng.normal([2, 2]), rng.uniform([3], 0, 10, tf.int32), rng.state.numpy())


@tf.function
def draw():
    return rng.uniform([2])


print(draw(), draw())
rng.reset_from_seed(7)
print([child.normal([]).numpy().item() for child in rng.split(2)], rng.make_seeds(1))
print(tf.random.stateless_normal([3], [1, 2]), tf.random.split([1, 2], 2))
print([op.type for op in draw.get_concrete_function().graph.get_operations()])
