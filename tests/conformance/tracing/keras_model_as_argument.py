# Models are keyed by identity, and their weights are captured.
import tensorflow as tf


def make(value):
  model = tf.keras.Sequential([tf.keras.Input((2,)), tf.keras.layers.Dense(1)])
  model.set_weights([tf.fill([2, 1], value).numpy(), tf.zeros([1]).numpy()])
  return model


@tf.function
def predict(model, x, training=False):
  print("tracing", training)
  return model(x, training=training)


@tf.function
def total(weights):
  print("tracing", len(weights))
  return tf.add_n([tf.reduce_sum(w) for w in weights])


a, b, x = make(1.0), make(2.0), tf.ones([1, 2])
print([predict(m, x).numpy().item() for m in (a, b, a)], predict(a, x, True).shape)
print(total(a.weights).numpy(), total(b.weights).numpy(), total(a.weights).numpy())
print(len(predict.get_concrete_function(a, x).variables))
