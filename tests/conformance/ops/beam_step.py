# One step of a beam search: top-k, batched gathers and concatenation.
import tensorflow as tf

@tf.function
def extend(sequences, scores, logits):
    width, words = logits.shape[1:]
    flat = tf.reshape(scores[..., None] + logits, [tf.shape(logits)[0], -1])
    best, places = tf.math.top_k(flat, width)
    parents = tf.gather(sequences, places // words, batch_dims=1)
    return tf.concat([parents, tf.expand_dims(places % words, -1)], axis=2), best


sequences, scores = tf.zeros([2, 2, 1], tf.int32), tf.constant([[0.0, -1.0], [-0.5, 0.0]])
logits = tf.reshape(tf.cast(tf.range(12) * 7 % 5, tf.float32), [2, 2, 3])
for _ in range(2):
    sequences, scores = extend(sequences, scores, logits)
print(sequences.numpy().tolist(), scores)
rows = tf.stack([tf.range(2), tf.argmax(scores, 1, tf.int32)], axis=1)
print(tf.gather_nd(sequences, rows), tf.gather_nd(sequences, [[1], [0]], batch_dims=1))
