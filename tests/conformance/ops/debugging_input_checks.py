# Checks of a function's input, eagerly and traced.
import tensorflow as tf

def normalize(counts):
    tf.debugging.assert_rank(counts, 1)
    tf.debugging.assert_non_negative(counts, message="counts")
    total = tf.reduce_sum(counts)
    tf.debugging.assert_greater(total, 0.0)
    return tf.debugging.check_numerics(counts / total, "shares")

for f in normalize, tf.function(normalize):
    for counts in [1.0, 3.0], [1.0, -3.0], [0.0, 0.0], [[1.0]], [float("inf"), 1.0]:
        try:
            print(f(tf.constant(counts)))
        except (ValueError, tf.errors.InvalidArgumentError) as error:
            print(type(error).__name__)
