# Monte Carlo estimates, with the global seed reset between runs.
import tensorflow as tf

@tf.function
def estimate_pi(n):
    points = tf.random.uniform([n, 2], -1.0, 1.0)
    return 4 * tf.reduce_mean(tf.cast(tf.reduce_sum(points**2, 1) < 1, tf.float32))


for seed in (1, 2, 1):
    tf.random.set_seed(seed)
    print([round(float(estimate_pi(n)), 3) for n in (100, 1000, 100)])
tf.random.set_seed(None)
print(tf.random.uniform([2], seed=5), tf.random.uniform([2], seed=5))
for attempt in (
    lambda: tf.random.uniform([2], dtype=tf.int32),
    lambda: tf.random.normal(3),
    lambda: tf.random.normal([2], dtype=tf.int32),
    lambda: tf.random.stateless_normal([2], 1),
    lambda: tf.random.uniform([2], 5, 1, tf.int32),
    lambda: tf.random.categorical([0.1, 0.9], 1),
):
    try:
        print(attempt().shape)
    except Exception as error:
        print(type(error).__name__)
