# Filtering boxes by score and area.
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec([None, 4]), tf.TensorSpec([None])])
def select(boxes, scores):
    top, left, bottom, right = tf.unstack(boxes, axis=-1)
    keep = tf.logical_and(scores > 0.5, (bottom - top) * (right - left) >= 1)
    kept = tf.boolean_mask(boxes, keep)
    order = tf.argsort(scores[keep], direction="DESCENDING")
    padded = tf.pad(tf.gather(kept, order), [[0, 3 - tf.shape(kept)[0]], [0, 0]], constant_values=-1)
    print(kept.shape, order.shape, padded.shape)
    return padded, tf.reshape(tf.where(keep), [-1])


print(*select([[0, 0, 2, 2], [0, 0, 0.5, 0.5], [1, 1, 4, 3]], [0.6, 0.9, 0.8]))
print(*select(tf.zeros([0, 4]), tf.zeros([0])))
