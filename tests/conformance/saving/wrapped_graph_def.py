import tempfile

import tensorflow as tf

folder = tempfile.mkdtemp()
from google.protobuf import text_format

trace = tf.function(lambda x, y: (x * 2 + y, -x)).get_concrete_function(
    tf.TensorSpec([None]), tf.TensorSpec([])
)
with open(tf.io.write_graph(trace.graph, folder, "graph.pbtxt")) as file:
    text = file.read()
graph_def = text_format.Parse(text, tf.compat.v1.GraphDef())
print(text_format.MessageToString(graph_def) == text)
try:
    text_format.Merge("node {", tf.compat.v1.GraphDef())
except text_format.ParseError:
    print("ParseError")


def pruned(inputs, outputs, name=""):
    wrapped = tf.compat.v1.wrap_function(
        lambda: tf.compat.v1.import_graph_def(graph_def, name=name), []
    )
    print([(op.name, op.type) for op in wrapped.graph.get_operations()])
    find = wrapped.graph.as_graph_element
    return wrapped.prune(tf.nest.map_structure(find, inputs), tf.nest.map_structure(find, outputs))


x = tf.constant([1.0, 2.0])
both = pruned(["x:0", "y:0"], ["Identity:0", "Identity_1:0"])
print(both(x, tf.constant(1.0)), both(y=tf.constant(0.0), x=x), both.inputs, both.outputs)
print(pruned("x:0", "Neg:0")(x))
print(pruned("import/x:0", {"doubled": "import/mul:0"}, None)(x))
try:
    pruned("z:0", "Neg:0")
except KeyError:
    print("KeyError")
