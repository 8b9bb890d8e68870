# Accuracy, a confusion matrix and top-2 accuracy.
import tensorflow as tf

logits = tf.constant([[2.0, 1.0, 0.1], [0.3, 0.2, 3.0], [0.5, 0.9, 0.7], [1.0, 4.0, 2.0]])
labels = tf.constant([0, 2, 2, 0])
predicted = tf.argmax(logits, axis=1)
try:
    tf.equal(predicted, labels)
except Exception as error:
    print(type(error).__name__)
print(tf.reduce_mean(tf.cast(tf.equal(tf.cast(predicted, tf.int32), labels), tf.float32)))
print(tf.math.confusion_matrix(labels, predicted))
print(tf.math.in_top_k(labels, logits, 2), tf.math.bincount(labels, minlength=4))
