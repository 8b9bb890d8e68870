# Static shapes after ops on a tensor whose batch size is unknown.
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec([None, 4, 6])])
def shapes(x):
    n = tf.shape(x)[0]
    for y in (
        tf.reshape(x, [n, -1]),
        tf.reshape(x, [-1, 24]),
        tf.zeros([n, 3]),
        tf.fill(tf.shape(x)[1:], 1.0),
        tf.tile(x, [1, 2, n]),
        tf.concat([x, x], -1),
        tf.stack([x, x], 1),
        tf.split(x, 3, 2)[0],
        tf.pad(x, [[0, 0], [1, 1], [0, n]]),
        tf.one_hot(tf.range(n), 5),
        tf.eye(n),
        tf.repeat(x, 2, axis=1),
        tf.squeeze(x[:, :1]),
        tf.gather(x, [0, 1], axis=2),
        tf.sequence_mask([1, n], 4),
        tf.broadcast_to(x, [2, n, 4, 6]),
        tf.slice(x, [0, 1, 0], [-1, 2, -1]),
        tf.ones_like(x),
        tf.linspace(0.0, 1.0, 5),
        tf.transpose(x),
    ):
        print(y.name, y.shape)


shapes.get_concrete_function()
