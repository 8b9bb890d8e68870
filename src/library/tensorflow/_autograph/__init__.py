"""AutoGraph at run time: what converted code calls, and `tf.autograph`."""
