# A benchmark helper warms a function up, and counts traces.
import tensorflow as tf

import timeit
def power(x, y):
    result = tf.eye(3, dtype=tf.dtypes.int32)
    for _ in range(y):
        result = tf.matmul(x, result)
    return result
tf.random.set_seed(1)
x = tf.random.uniform(shape=[3, 3], minval=-1, maxval=2, dtype=tf.dtypes.int32)
fast = tf.function(power)
print(timeit.timeit(lambda: fast(x, 10), number=5) > 0, fast.experimental_get_tracing_count(), fast(x, 10))
