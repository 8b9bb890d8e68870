# Metrics build up inside a tf.function and are reset between epochs.
# tolerance: 1e-5
import tensorflow as tf

metrics = tf.keras.metrics
mean, right, error = metrics.Mean(name="loss"), metrics.BinaryAccuracy(), metrics.RootMeanSquaredError()
precision, recall = metrics.Precision(), metrics.Recall()


@tf.function
def update(y, p):
    mean(tf.abs(y - p))
    for metric in (right, error, precision, recall):
        metric.update_state(y, p)


for epoch in range(2):
    update(tf.constant([1.0, 0.0, 1.0]), tf.constant([0.9, 0.6, 0.2]))
    update(tf.constant([1.0, 0.0]), tf.constant([0.7, 0.1 + epoch * 0.5]))
    for metric in (mean, right, error, precision, recall):
        print(metric.name, metric.result())
        metric.reset_state()
print(mean, mean.variables, metrics.Mean()([1, 3], sample_weight=[3, 1]), metrics.Sum()([1, 2]))
