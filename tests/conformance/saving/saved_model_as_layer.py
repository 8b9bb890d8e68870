import tempfile

import numpy as np
import tensorflow as tf

folder = tempfile.mkdtemp()
layers = tf.keras.layers
model = tf.keras.Sequential(
    [tf.keras.Input([3]), layers.Dense(2, kernel_initializer="ones"), layers.BatchNormalization()]
)
model.export(folder, verbose=False)
x = tf.ones([1, 3])
print(layers.TFSMLayer(folder, call_endpoint="serving_default")(x))

layer = layers.TFSMLayer(folder)
print(layer.name, layer.built, len(layer.trainable_weights), len(layer.non_trainable_weights))
larger = tf.keras.Sequential(
    [tf.keras.Input([3]), layer, layers.Dense(1, kernel_initializer="ones")]
)
with tf.GradientTape() as tape:
    y = larger(x)
weights = larger.trainable_variables
tf.keras.optimizers.SGD(0.1).apply(tape.gradient(y, weights), weights)
print(np.round(y, 3), np.round(larger(x), 3))
try:
    layers.TFSMLayer(folder, call_endpoint="predict")
except ValueError:
    print("ValueError")
