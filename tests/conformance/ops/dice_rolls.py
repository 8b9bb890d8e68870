# Rolling dice with a generator that a function takes by capture.
import tensorflow as tf

rng = tf.random.Generator.from_seed(99)


@tf.function
def rolls_until_six():
    count, face = 0, 0
    while face != tf.constant(6):
        face = rng.uniform([], 1, 7, tf.int32)
        count += 1
    return count


print([int(rolls_until_six()) for _ in range(5)], rng.state.numpy())
tf.random.set_seed(0)
print([tf.random.categorical(tf.zeros([1, 6]), 3).numpy().tolist() for _ in range(2)])
