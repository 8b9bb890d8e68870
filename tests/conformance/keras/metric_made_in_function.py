# A metric has variables, so it belongs outside the function.
import tensorflow as tf

@tf.function
def inside(x):
    mean = tf.keras.metrics.Mean()
    mean.update_state(x)
    return mean.result()


try:
    inside(tf.ones(2))
except ValueError:
    print("ValueError")
total = tf.keras.metrics.Sum(dtype=tf.float32)
add = tf.function(lambda x: total(x))
print(add(tf.ones(3)), add(tf.ones((2, 2))), total.total.numpy())
