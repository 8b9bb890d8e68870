# x.shape is fixed while tracing, and tf.shape(x) is read in each call.
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec([None, 2])])
def describe(x):
    print(x.shape, tf.shape(x), tf.shape(x)[0], len(x.shape), x.shape[-1])
    tf.print(x.shape, tf.shape(x), tf.size(x), tf.rank(x))
    for attempt in (lambda: tf.reshape(x, [x.shape[0], 2]), lambda: [0] * x.shape[0], lambda: tf.ones((x.shape[0],))):
        try:
            attempt()
        except Exception as error:
            print(type(error).__name__)
    return tf.reshape(x, [tf.shape(x)[0] * 2])


print(describe(tf.ones([1, 2])), describe(tf.ones([3, 2])))
