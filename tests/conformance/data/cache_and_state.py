# A cache runs its pipeline once; a map reads a variable when it runs.
import numpy as np
import tensorflow as tf

calls = tf.Variable(0)
scale = tf.Variable(2, dtype=tf.int64)


def costly(x):
    calls.assign_add(1)
    return x * scale


plain = tf.data.Dataset.range(3).map(costly)
cached = plain.cache()
for dataset in (plain, plain, cached, cached):
    print([int(x) for x in dataset], int(calls))
    scale.assign_add(1)
sums = tf.data.Dataset.range(5).scan(np.int64(0), lambda total, x: (total + x, total + x))
print(list(sums.as_numpy_iterator()))
print([int(x) for x in tf.data.Dataset.counter(3, 4).take_while(lambda x: x < 20)])
print([int(x) for x in tf.data.Dataset.from_tensor_slices([3, 1, 3, 2, 1]).unique()])
print([int(x) for x in sums.concatenate(sums).shard(3, 1)], sums.skip(4).get_single_element())
