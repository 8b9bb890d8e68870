# Keeping the likeliest tokens.
import tensorflow as tf

@tf.function
def keep_likeliest(probabilities, mass):
    order = tf.argsort(probabilities, direction="DESCENDING")
    ordered = tf.gather(probabilities, order, batch_dims=1)
    kept = tf.cumsum(ordered, axis=-1, exclusive=True) < mass
    threshold = tf.reduce_min(tf.where(kept, ordered, 1.0), axis=-1, keepdims=True)
    return tf.where(probabilities >= threshold, probabilities, 0.0)

print(keep_likeliest(tf.constant([[0.125, 0.5, 0.0625, 0.3125], [0.7, 0.1, 0.15, 0.05]]), tf.constant(0.8)))
