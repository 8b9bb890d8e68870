# What is known while tracing about sizes that are computed.
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec([None, 6])])
def sizes(x):
    shape = tf.shape(x)
    batch, width = tf.unstack(shape)
    print(tf.get_static_value(shape), tf.get_static_value(shape[1]), tf.get_static_value(tf.rank(x)))
    for y in (
        tf.zeros([batch, width]),
        tf.zeros([shape[0], shape[1]]),
        tf.ones([x.shape[1] // 2, shape[1] * 2]),
        tf.reshape(x, tf.concat([shape[:1], [2, 3]], 0)),
        tf.reshape(x, [batch, 2, -1]),
        tf.range(shape[1]),
        tf.range(2 * tf.constant(3)),
        tf.random.normal(shape),
        tf.fill([tf.size(x)], 0),
        x[: shape[0] // 2, : shape[1] // 2],
    ):
        print(y.shape)
    try:
        tf.zeros(x.shape)
    except ValueError:
        print("None in a shape")


sizes.get_concrete_function()
