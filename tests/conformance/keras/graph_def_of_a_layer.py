# The nodes and inputs of one layer's GraphDef.
import tensorflow as tf

layer = tf.keras.layers.Dense(2, activation="sigmoid", name="hidden")


@tf.function
def forward(x):
    with tf.name_scope("block"):
        return layer(x)


for node in forward.get_concrete_function(tf.TensorSpec([None, 3])).graph.as_graph_def().node:
    print(f"{list(node.input)} -> {node.name}")
