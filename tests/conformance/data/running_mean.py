# A running mean over batches, eagerly and as a graph loop.
import tensorflow as tf

def running_mean(dataset):
    mean, seen = tf.zeros([2]), 0.0
    for batch in dataset:
        size = tf.cast(tf.shape(batch)[0], tf.float32)
        mean = (mean * seen + tf.reduce_sum(batch, 0)) / (seen + size)
        seen += size
        tf.print("mean", mean)
    return mean


dataset = tf.data.Dataset.from_tensor_slices(tf.reshape(tf.range(10.0), [5, 2])).batch(2)
print(running_mean(dataset), tf.function(running_mean)(dataset))
