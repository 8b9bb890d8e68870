# Python numbers as the first values of loop variables take default dtypes.
import tensorflow as tf

def total(values, start):
    s = start
    for v in values:
        s += v
    return s
for values in (tf.constant([1, 2]), tf.constant([1.5, 2.0]), tf.constant([1, 2], tf.int64), tf.constant([1.0], tf.float64)):
    for start in (0, 0.0):
        try:
            print(values.dtype.name, start, tf.function(total)(values, start))
        except Exception as e:
            print(values.dtype.name, start, type(e).__name__)
