# Binary losses from logits.
# tolerance: 1e-5
import tensorflow as tf

labels, logits = tf.constant([1.0, 0.0, 1.0, 0.0]), tf.Variable([2.0, -1.0, 0.0, 30.0])
with tf.GradientTape(persistent=True) as tape:
    entropy = tf.nn.sigmoid_cross_entropy_with_logits(labels=labels, logits=logits)
    p = tf.sigmoid(logits)
    focal = tf.pow(1 - (labels * p + (1 - labels) * (1 - p)), 2.0) * entropy
    weighted = tf.nn.weighted_cross_entropy_with_logits(labels, logits, pos_weight=3)
for loss in entropy, focal, weighted:
    print(loss.numpy(), tape.gradient(loss, logits).numpy())
