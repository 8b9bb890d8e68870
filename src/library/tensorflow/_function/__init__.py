"""tf.function: from a Python function to a cache of graphs."""
