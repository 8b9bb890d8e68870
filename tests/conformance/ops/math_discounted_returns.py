# Discounted returns from running sums and products.
import tensorflow as tf

rewards = tf.constant([1.0, 0.0, 2.0, 4.0])
discounts = tf.math.cumprod(tf.fill([4], 0.5), exclusive=True)
returns = tf.cumsum(rewards * discounts, reverse=True) / discounts
print(discounts, returns)
print((returns - tf.reduce_mean(returns)) / tf.reduce_max(tf.abs(returns)) * 4)
