# Named dimensions checked while tracing and while running.
import numpy as np
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec([None, 2]), tf.TensorSpec([None])])
def weigh(x, weights):
    tf.debugging.assert_shapes([(x, ("N", 2)), (weights, ("N",))])
    tf.debugging.assert_near(tf.reduce_sum(weights), 1.0, atol=1e-3)
    tf.debugging.assert_all_finite(x, "x")
    return tf.linalg.matvec(x, weights, transpose_a=True)

x = [[1.0, 2.0], [3.0, 4.0]]
for rows, weights in (x, [0.5, 0.5]), (x, [1.0]), (x, [0.5, 0.6]), ([[np.nan, 0.0]], [1.0]):
    try:
        print(weigh(rows, weights))
    except tf.errors.InvalidArgumentError:
        print("refused")
