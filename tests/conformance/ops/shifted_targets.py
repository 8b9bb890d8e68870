# Teacher forcing: targets shifted right, with a mask for padding.
import tensorflow as tf

@tf.function
def prepare(tokens):
    start = tf.fill([tf.shape(tokens)[0], 1], tf.constant(9, tokens.dtype))
    inputs = tf.concat([start, tokens[:, :-1]], axis=1)
    mask = tf.not_equal(tokens, 0)
    last = tf.gather(tokens, tf.reduce_sum(tf.cast(mask, tf.int32), 1) - 1, batch_dims=1)
    return {"inputs": inputs, "last": last, "kept": tokens[mask]}


print(prepare(tf.constant([[4, 5, 0], [6, 7, 8]], tf.int64)))
