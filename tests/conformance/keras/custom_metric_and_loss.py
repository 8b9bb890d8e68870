# Subclasses of Metric and Loss work in a traced step.
# tolerance: 1e-5
import keras
import tensorflow as tf

class Hits(keras.metrics.Metric):
    def __init__(self, name="hits", **kwargs):
        super().__init__(name=name, **kwargs)
        self.hits = self.add_weight(name="hits", initializer="zeros")

    def update_state(self, y_true, y_pred, sample_weight=None):
        self.hits.assign_add(tf.reduce_sum(tf.cast(tf.equal(y_true, tf.round(y_pred)), "float32")))

    def result(self):
        return self.hits


class Cubed(keras.losses.Loss):
    def call(self, y_true, y_pred):
        return tf.abs(y_true - y_pred) ** 3


hits, loss = Hits(), Cubed()


@tf.function
def test_step(y, p):
    hits.update_state(y, p)
    return loss(y, p)


print(test_step(tf.constant([1.0, 0.0, 2.0]), tf.constant([0.8, 0.7, 2.1])), float(hits.result()), hits.result(), loss.name)
hits.reset_state()
print(hits.result().numpy())
accuracy = keras.metrics.Accuracy()
accuracy.update_state([[1], [2], [3]], [[1], [0], [3]])
top = keras.metrics.CategoricalAccuracy()
top.update_state([[0, 1], [1, 0]], [[0.1, 0.9], [0.3, 0.7]], sample_weight=[0.7, 0.3])
print(accuracy.result().numpy(), top.result().numpy())
