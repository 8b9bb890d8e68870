# Pooling with windows that overlap, skip pixels or outgrow the image
import tensorflow as tf

x = tf.reshape(tf.cast(tf.range(2 * 7 * 9 * 3) * 37 % 101, tf.float32), [2, 7, 9, 3])
for k, s, p in [(2, 2, "SAME"), (3, 1, "SAME"), ([2, 5], [1, 3], "VALID"), (12, 4, "SAME"), (1, 3, "VALID"), ([7, 9], 1, "VALID")]:
    a, m = tf.nn.avg_pool2d(x, k, s, p), tf.nn.max_pool2d(x, k, s, p)
    print(a.shape, round(float(tf.reduce_sum(tf.cast(a, tf.float64))), 2), float(tf.reduce_sum(m)), m[1, -1, -1].numpy())
print(tf.nn.max_pool2d(x, 3, 2, [[0, 0], [1, 2], [2, 1], [0, 0]])[0, :, :, 0])
print(tf.nn.max_pool2d(x[:0], 2, 2, "SAME").shape, tf.nn.max_pool1d(x[0], 2, 2, "SAME")[0])
