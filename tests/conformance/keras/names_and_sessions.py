# Names count up until the session is cleared.
import tensorflow as tf
import tensorflow.keras.backend as K
from tensorflow.keras import layers

print([layer().name for layer in (layers.ReLU, layers.ReLU, layers.BatchNormalization, layers.Flatten, layers.Add)])
print(layers.Dense(1).name, layers.Dense(1).name, tf.keras.Sequential().name, tf.keras.layers.Layer().name)
K.clear_session()
dense = layers.Dense(1)
print(dense.name, dense.trainable, dense.built, isinstance(dense, tf.keras.layers.Layer), isinstance(dense, tf.Module))
print(type(dense), K.epsilon(), tf.keras.layers is layers, tf.optimizers.SGD is tf.keras.optimizers.SGD)
