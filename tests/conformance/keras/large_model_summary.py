# The summary of a larger model counts in thousands and megabytes.
import tensorflow as tf
from tensorflow.keras import layers, models

model = models.Sequential()
model.add(layers.Input((28, 28, 1)))
model.add(layers.Rescaling(1.0 / 255))
model.add(layers.Conv2D(32, (3, 3), activation="relu"))
model.add(layers.MaxPooling2D((2, 2)))
model.add(layers.BatchNormalization())
model.add(layers.Flatten())
model.add(layers.Dense(64, activation="relu"))
model.add(layers.Dense(10))
model.summary()
for layer in model.layers:
    print(layer.name, layer.output.shape, layer.count_params())
print(tf.function(model).get_concrete_function(tf.TensorSpec([None, 28, 28, 1])).output_shapes)
