# Counting in a dense table while looping over a dataset.
import tensorflow as tf

@tf.function
def histogram(dataset, bins):
    counts = tf.zeros([bins], tf.int32)
    for batch in dataset:
        counts = tf.tensor_scatter_nd_add(counts, batch[:, None], tf.ones_like(batch))
    return counts


values = tf.data.Dataset.from_tensor_slices([0, 3, 3, 1, 3, 0, 2]).batch(3)
print(histogram(values, 4), histogram(values.repeat(2), 4), histogram.experimental_get_tracing_count())
