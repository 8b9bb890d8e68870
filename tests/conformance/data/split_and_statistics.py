# Splitting a dataset, and statistics by reduce.
import numpy as np
import tensorflow as tf

values = tf.data.Dataset.from_tensor_slices(np.linspace(0, 1, 11))
shuffled = values.shuffle(len(values), seed=42, reshuffle_each_iteration=False)
train, test = shuffled.take(8), shuffled.skip(8)
print(len(train), len(test), type(train).__name__, isinstance(train, tf.data.Dataset))
print(np.round(list(test.as_numpy_iterator()), 2))
count, total = train.reduce((0, np.float64(0)), lambda s, x: (s[0] + 1, s[1] + x))
print(count, round(float(total), 3))
print(values.filter(lambda x: x > 0.5).cardinality() == tf.data.UNKNOWN_CARDINALITY)
print(tf.data.experimental.cardinality(values.repeat()), values.batch(4).apply(lambda d: d.skip(1)))
for step, batch in enumerate(values.batch(6), 1):
    print(step, batch.shape)
(only,) = values.batch(20)
print(only.shape, sum(1 for _ in values))
