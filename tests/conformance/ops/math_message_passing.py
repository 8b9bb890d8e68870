# Summing and pooling over a graph's edges.
import tensorflow as tf

features = tf.Variable([[1.0, 2.0], [3.0, 0.0], [-1.0, 5.0]])
senders, receivers = [0, 1, 2, 2], [1, 2, 1, 0]
with tf.GradientTape() as tape:
    messages = tf.gather(features, senders)
    total = tf.math.unsorted_segment_sum(messages, receivers, 3)
    strongest = tf.math.unsorted_segment_max(messages, receivers, 3)
    loss = tf.reduce_sum(total + strongest)
print(total, strongest, tf.convert_to_tensor(tape.gradient(loss, features)), sep="\n")
print(tf.math.segment_mean(features, [0, 0, 1]), tf.math.segment_prod(features, [0, 0, 2]))
