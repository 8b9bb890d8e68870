# Empty datasets, and how sizes combine.
import tensorflow as tf

Dataset = tf.data.Dataset
five = Dataset.range(5)
for dataset in (
    Dataset.range(0),
    Dataset.range(5, 0, -2),
    Dataset.from_tensor_slices(tf.zeros([0, 2])).repeat(),
    five.batch(10, drop_remainder=True),
    five.skip(9),
    five.take(-1),
    five.repeat(2).batch(3).batch(1).unbatch(),
    Dataset.zip(five, five.repeat()),
    Dataset.range(3, output_type=tf.float32),
    five.enumerate(start=10).skip(3),
    five.shuffle(1).batch(2, num_parallel_calls=tf.data.AUTOTUNE),
):
    print(type(dataset).__name__, dataset.cardinality().numpy(), list(dataset.as_numpy_iterator()))
print(bool(Dataset.range(0)), Dataset.range(0).reduce(7, lambda s, x: s + 1))
