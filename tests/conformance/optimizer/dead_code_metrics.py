# Metrics that are computed and thrown away, one through a variable.
import tensorflow as tf

v = tf.Variable([1.0, 2.0])


@tf.function
def f(x):
    results = {"loss": tf.reduce_sum(x * x), "norm": tf.norm(v), "best": tf.argmax(x), "text": tf.strings.as_string(x)}
    return results["loss"]


print(f(tf.constant([1.0, 3.0])))
