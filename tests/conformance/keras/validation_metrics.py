# Metrics of a classifier over two batches.
# tolerance: 1e-5
import keras
import tensorflow as tf

metrics = [
    keras.metrics.CategoricalAccuracy(),
    keras.metrics.CategoricalCrossentropy(),
    keras.metrics.MeanSquaredError(),
    keras.metrics.MeanAbsoluteError(name="mae"),
    keras.metrics.TopKCategoricalAccuracy(k=2),
]


@tf.function
def test_step(y, p):
    for metric in metrics:
        metric.update_state(y, p)


test_step(tf.one_hot([0, 2], 3), tf.constant([[0.6, 0.3, 0.1], [0.5, 0.2, 0.3]]))
test_step(tf.one_hot([1], 3), tf.constant([[0.5, 0.1, 0.4]]))
print({metric.name: float(metric.result()) for metric in metrics})
