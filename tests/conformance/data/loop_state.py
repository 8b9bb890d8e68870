# The state of a loop over a dataset may be a TensorArray, a dict, or a tensor that grows.
import tensorflow as tf

@tf.function
def collect(dataset):
    rows = tf.TensorArray(tf.int64, size=0, dynamic_size=True)
    stats = {"count": 0, "largest": tf.constant(0, tf.int64)}
    for i, x in dataset.enumerate():
        rows = rows.write(tf.cast(i, tf.int32), x * x)
        stats = {"count": stats["count"] + 1, "largest": tf.maximum(x, stats["largest"])}
    print(rows.stack().shape)
    return rows.stack(), stats


@tf.function
def grow(dataset):
    seen = tf.zeros([0], tf.int64)
    for x in dataset:
        print("tracing", seen.shape)
        seen = tf.concat([seen, [x]], 0)
    return seen


@tf.function
def wrong_dtype(dataset):
    total = 0
    for x in dataset:
        total = x
    return total


@tf.function
def undefined(dataset):
    for x in dataset:
        last = x
    return last


numbers = tf.data.Dataset.range(4)
print(collect(numbers))
print(grow(numbers))
for function in (wrong_dtype, undefined):
    try:
        function(numbers)
    except Exception as error:
        print(type(error).__name__)
