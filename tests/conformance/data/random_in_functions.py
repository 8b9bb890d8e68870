# Seeded random ops in a dataset's function start over with each pass.
import tensorflow as tf

tf.random.set_seed(5)
noisy = tf.data.Dataset.range(3).map(lambda x: tf.random.uniform([], 0, 100, tf.int32))
print([int(x) for x in noisy], [int(x) for x in noisy], [int(x) for x in noisy.repeat(2)])


@tf.function
def total(dataset):
    result = 0.0
    for _ in dataset:
        result += tf.random.normal([])
    return result


numbers = tf.data.Dataset.range(4)
print(round(float(total(numbers)), 4), round(float(total(numbers)), 4))
