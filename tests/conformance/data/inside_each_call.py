# A dataset that is made from the arguments of each call.
import tensorflow as tf

@tf.function
def batch_sums(values, size):
    dataset = tf.data.Dataset.from_tensor_slices(values).batch(size)
    print(dataset)
    sums = tf.TensorArray(values.dtype, size=tf.cast(len(dataset), tf.int32))
    place = 0
    for batch in dataset:
        sums = sums.write(place, tf.reduce_sum(batch))
        place += 1
    return sums.stack()


print(batch_sums(tf.range(7), 3), batch_sums(tf.range(7) * 2, 3), batch_sums(tf.ones(4), tf.constant(2, tf.int64)))
