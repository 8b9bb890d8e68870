"""tf.data. Each step of a pipeline is an op, which gives a variant tensor that holds a dataset."""
