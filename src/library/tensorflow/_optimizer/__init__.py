"""tf.config.optimizer: which passes of the graph optimizer run."""
