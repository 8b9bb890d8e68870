# Shape mistakes have one error type eagerly, and another while tracing.
import tensorflow as tf

x = tf.ones([2, 3])
attempts = [
    lambda: tf.reshape(x, [4, -1]),
    lambda: tf.concat([x, tf.ones([3, 2])], 0),
    lambda: tf.concat([x, tf.ones([2, 3], tf.int32)], 0),
    lambda: tf.stack([x, tf.ones([3])]),
    lambda: tf.split(x, 2, 1),
    lambda: tf.squeeze(x, 0),
    lambda: tf.expand_dims(x, 4),
    lambda: tf.transpose(x, [0, 0]),
    lambda: tf.tile(x, [2]),
    lambda: tf.gather(x, [5]),
    lambda: tf.gather(x, [0.0]),
    lambda: tf.zeros([-1]),
    lambda: tf.zeros([None, 2]),
    lambda: tf.zeros(2.5),
    lambda: tf.range(5, 1),
    lambda: tf.broadcast_to(x, [3, 3]),
    lambda: tf.slice(x, [1, 0], [2, 2]),
    lambda: tf.ensure_shape(x, [3, None]),
    lambda: tf.boolean_mask(x, [True]),
    lambda: tf.one_hot([1.0], 3),
    lambda: tf.pad(x, [1, 1]),
    lambda: tf.scatter_nd([[4]], [1.0], [3]),
]


def outcome(run):
    try:
        return run().shape
    except Exception as error:
        return type(error).__name__


for number, attempt in enumerate(attempts):
    print(number, outcome(attempt), outcome(tf.function(attempt, autograph=False)))
