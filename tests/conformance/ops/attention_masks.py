# The reshapes and masks of multi-head attention.
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec([None, None, 4]), tf.TensorSpec([None], tf.int32)])
def heads(x, lengths):
    batch, steps = tf.shape(x)[0], tf.shape(x)[1]
    split = tf.transpose(tf.reshape(x, (batch, steps, 2, 2)), perm=[0, 2, 1, 3])
    causal = 1 - tf.linalg.band_part(tf.ones((steps, steps)), -1, 0)
    padding = tf.sequence_mask(lengths, steps, dtype=tf.float32)[:, tf.newaxis, tf.newaxis, :]
    mask = tf.maximum(causal, 1 - padding)
    print(split.shape, causal.shape, padding.shape, mask.shape)
    return split[0, 1], mask[:, 0]


for part in heads(tf.reshape(tf.range(24.0), [2, 3, 4]), [2, 3]):
    print(part)
print(sorted({op.type for op in heads.get_concrete_function().graph.get_operations()}))
