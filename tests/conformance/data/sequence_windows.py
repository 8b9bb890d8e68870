# Windows of features and labels by shifted copies, and by window().
import tensorflow as tf

series = tf.data.Dataset.range(6)
shifted = tf.data.Dataset.zip(tuple(series.skip(i) for i in range(3))).map(lambda *xs: tf.stack(xs))
windowed = series.window(3, shift=1, drop_remainder=True).flat_map(lambda w: w.batch(3, drop_remainder=True))
for dataset in (shifted, windowed):
    print(dataset.element_spec, [row.tolist() for row in dataset.as_numpy_iterator()])
print([x.tolist() for x in windowed.shuffle(4, seed=2).batch(2).as_numpy_iterator()])
