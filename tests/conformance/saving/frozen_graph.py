import os
import tempfile

import tensorflow as tf
from tensorflow.python.framework.convert_to_constants import convert_variables_to_constants_v2

folder = tempfile.mkdtemp()
w = tf.Variable([[1.0, 2.0], [3.0, 4.0]])
b = tf.Variable([0.5, -0.5])
affine = tf.function(lambda x: x @ w + b)


@tf.function
def model(x):
    return {"y": tf.nn.relu(affine(x)), "row": tf.gather(w, 1)}


frozen = convert_variables_to_constants_v2(model.get_concrete_function(tf.TensorSpec([None, 2])))
w.assign(tf.zeros([2, 2]))
x = tf.constant([[1.0, 1.0]])
print(frozen(x), frozen(x=x)[1], model(x)["y"], sep="\n")
print(frozen.inputs, frozen.outputs, frozen.captured_inputs, frozen.variables, sep="\n")
print(sorted({op.type for op in frozen.graph.get_operations()} - {"NoOp"}))

text = tf.io.write_graph(frozen.graph, os.path.join(folder, "out"), "model.pbtxt")
binary = tf.io.write_graph(frozen.graph.as_graph_def(), folder, "model.pb", as_text=False)
print(text[len(folder) :], 'op: "MatMul"' in open(text).read())

graph_def = tf.compat.v1.GraphDef()
with tf.io.gfile.GFile(binary, "rb") as file:
    graph_def.ParseFromString(file.read())
print(graph_def == frozen.graph.as_graph_def(), graph_def.node[0].name)


@tf.function
def imported(x):
    return tf.graph_util.import_graph_def(graph_def, {"x:0": x}, ["Identity_1:0"])


print(imported(x))

plain = tf.function(lambda x: x * [1.5, 2.0] + 1).get_concrete_function(tf.TensorSpec([None, 2]))
serialized = plain.graph.as_graph_def().SerializeToString()
print(len(serialized), [node.op for node in tf.compat.v1.GraphDef.FromString(serialized).node])


@tf.function
def looping(x, n):
    for i in tf.range(n):
        x = x + b if i % 2 == 0 else x * b
    return x


trace = looping.get_concrete_function(tf.TensorSpec([2]), tf.TensorSpec([], tf.int32))
frozen = convert_variables_to_constants_v2(trace, lower_control_flow=False)
b.assign([0.0, 0.0])
print(frozen(tf.ones([2]), tf.constant(3)))

try:
    convert_variables_to_constants_v2(tf.function(lambda: b.assign_add([1, 1])).get_concrete_function())
except ValueError:
    print("a graph that writes cannot be frozen")
