# A median, ranks and percentiles by sorting.
import tensorflow as tf

@tf.function
def median(x):
    ordered = tf.sort(x)
    n = tf.size(x)
    return (ordered[(n - 1) // 2] + ordered[n // 2]) / 2

scores = tf.constant([7.0, 1.0, 4.0, 9.0, 4.0, 2.0])
print(median(scores), median(scores[:5]))
print(tf.argsort(tf.argsort(scores, stable=True)), tf.argsort(scores, direction="DESCENDING"))
print(tf.searchsorted(tf.sort(scores), [4.0, 8.0]), tf.searchsorted(tf.sort(scores), [4.0], side="right"))
