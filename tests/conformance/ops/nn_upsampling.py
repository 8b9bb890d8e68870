# A transposed convolution, with strides.
# tolerance: 1e-5
import tensorflow as tf

x = tf.reshape(tf.range(4.0), (1, 2, 2, 1))
kernel = tf.Variable(tf.reshape(tf.range(9.0), (3, 3, 1, 1)))
with tf.GradientTape() as tape:
    y = tf.nn.conv2d_transpose(x, kernel, output_shape=[1, 4, 4, 1], strides=2, padding="SAME")
    loss = tf.reduce_mean(tf.math.squared_difference(y, 1.0))
print(tf.squeeze(y), tf.squeeze(tape.gradient(loss, kernel)))
