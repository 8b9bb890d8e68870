# Sliding windows for a time series, with window, flat_map and interleave.
import tensorflow as tf

series = tf.data.Dataset.range(8)
windows = series.window(4, shift=2, drop_remainder=True)
print(windows, len(windows))
for window in windows:
    print(window, list(map(int, window)))
pairs = windows.flat_map(lambda w: w.batch(4)).map(lambda w: (w[:-1], w[-1]))
print(pairs.element_spec, pairs.cardinality().numpy())
for x, y in pairs.batch(2):
    print(x.numpy().tolist(), y.numpy())
print([list(map(int, w)) for w in series.window(3, 3, 2)])
both = tf.data.Dataset.zip(series, series.map(lambda v: -v)).window(3)
print([(list(map(int, a)), list(map(int, b))) for a, b in both])
mixed = tf.data.Dataset.range(1, 5).interleave(
    lambda n: tf.data.Dataset.from_tensors(n).repeat(n), cycle_length=2, block_length=2
)
print([int(v) for v in mixed])
