# A moving average by a convolution and by running sums.
import tensorflow as tf

series = tf.constant([1.0, 3.0, 5.0, 11.0, 2.0, 6.0])
print(tf.nn.conv1d(series[None, :, None], tf.fill((2, 1, 1), 0.5), stride=1, padding="VALID")[0, :, 0])
sums = tf.cumsum(tf.pad(series, [[1, 0]]))
print((sums[2:] - sums[:-2]) / 2)
print(tf.nn.max_pool1d(series[None, :, None], 3, 1, "SAME")[0, :, 0])
