# A concrete function of a model lists its variables.
import numpy as np
import tensorflow as tf

model = tf.keras.Sequential([tf.keras.Input((3,)), tf.keras.layers.Dense(2, name="out")], name="net")


@tf.function(input_signature=[tf.TensorSpec([None, 3], tf.float32)])
def serve(x):
    print("tracing", x.shape)
    return {"class": tf.argmax(model(x), axis=1)}


concrete = serve.get_concrete_function()
print(concrete.structured_outputs, len(concrete.captured_inputs), [v.name for v in concrete.variables])
print([node.op for node in concrete.graph.as_graph_def().node])
print(serve(tf.zeros((4, 3))), serve(np.zeros((1, 3), np.float32)))
