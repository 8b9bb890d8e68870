# Batches of changing length under reduce_retracing.
import tensorflow as tf

data = tf.data.Dataset.range(1, 8).map(lambda n: tf.range(n)).padded_batch(2)
@tf.function(reduce_retracing=True)
def longest(batch):
    print(batch.shape)
    return tf.reduce_max(tf.math.count_nonzero(batch, axis=1))
print([int(longest(b)) for b in data], longest.experimental_get_tracing_count())
