# Seeded random ops in loops, branches and nested functions.
import tensorflow as tf

tf.random.set_seed(3)


@tf.function
def coin():
    return tf.random.uniform([]) < 0.5


@tf.function
def walk(steps):
    place = 0
    for _ in tf.range(steps):
        if coin():
            place += tf.random.uniform([], 1, 10, tf.int32)
        else:
            place -= 1
    return place, coin(), coin(), tf.random.uniform([], 0, 100, tf.int32)


for _ in range(3):
    print([x.numpy().item() for x in walk(tf.constant(5))], coin().numpy())


@tf.function
def seeded_inside():
    tf.random.set_seed(1)
    return tf.random.uniform([], 0, 100, tf.int32)


print(seeded_inside(), seeded_inside(), tf.random.uniform([], 0, 100, tf.int32))
