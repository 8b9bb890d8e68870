# A loss without reduction is masked by hand.
# tolerance: 1e-5
import numpy as np
import tensorflow as tf

loss_object = tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True, reduction="none")


@tf.function(input_signature=[tf.TensorSpec([None, None], tf.int64), tf.TensorSpec([None, None, 3])])
def masked_loss(labels, logits):
    mask = tf.cast(labels != 0, tf.float32)
    return tf.reduce_sum(loss_object(labels, logits) * mask) / tf.reduce_sum(mask)


labels, logits = np.array([[1, 2, 0], [2, 0, 0]]), tf.reshape(tf.range(18.0), (2, 3, 3)) / 7
print(masked_loss(labels, logits))
print(tf.keras.losses.SparseCategoricalCrossentropy(True)(labels, logits, sample_weight=labels > 0))
