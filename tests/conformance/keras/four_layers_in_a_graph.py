# The nodes of a Sequential model's graph are named after its layers.
import tensorflow as tf
from tensorflow.keras import layers

model = tf.keras.Sequential(
    [tf.keras.Input((4, 4)), layers.Flatten(), layers.Dense(8, "relu"), layers.Dropout(0.2), layers.Dense(3, "softmax")]
)
for training in (False, True):
    graph = tf.function(lambda x: model(x, training=training)).get_concrete_function(tf.TensorSpec([None, 4, 4])).graph
    for op in graph.get_operations():
        print(op.name, op.type)
