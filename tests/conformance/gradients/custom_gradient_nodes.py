import tensorflow as tf


@tf.custom_gradient
def both(x):
    return (x + 1, -x), lambda a, b: a - b


for function in (tf.nn.silu, both):
    traced = tf.function(lambda x: function(x)).get_concrete_function(tf.TensorSpec([2]))
    print([op.name for op in traced.graph.get_operations()], traced.structured_outputs)
