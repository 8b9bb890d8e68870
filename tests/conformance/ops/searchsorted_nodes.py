import tensorflow as tf

search = tf.function(lambda sequence, values: tf.searchsorted(sequence, values))
for size in (2, None):
    graph = search.get_concrete_function(tf.TensorSpec([3]), tf.TensorSpec([size])).graph
    print([op.name for op in graph.get_operations()])
