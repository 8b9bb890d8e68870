# Logarithms that overflow, and those that do not.
# tolerance: 1e-5
import tensorflow as tf

x = tf.constant([1000.0, 1001.0, -1000.0])
print(tf.math.log(tf.reduce_sum(tf.exp(x))), tf.reduce_logsumexp(x))
print(tf.math.log(tf.nn.softmax(x)), tf.nn.log_softmax(x))
print(tf.math.log(tf.sigmoid(x)), tf.math.log_sigmoid(x), tf.math.softplus(x))
p = tf.constant([0.0, 0.25, 0.75])
print(p * tf.math.log(p), tf.math.xlogy(p, p))
