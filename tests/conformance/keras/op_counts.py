# Counting the ops of a model's graph, by type and by layer.
import tensorflow as tf
from collections import Counter

model = tf.keras.Sequential(
    [tf.keras.layers.Conv2D(2, 3, activation="relu"), tf.keras.layers.BatchNormalization(), tf.keras.layers.MaxPooling2D(), tf.keras.layers.Flatten(), tf.keras.layers.Dense(2)]
)
model.build((None, 6, 6, 1))
for training in (False, True):
    graph = tf.function(model).get_concrete_function(tf.TensorSpec((1, 6, 6, 1)), training=training).graph
    print(sorted(Counter(op.type for op in graph.get_operations()).items()))
    print(Counter(op.name.split("/")[1] for op in graph.get_operations() if "/" in op.name))
