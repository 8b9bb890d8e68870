"""tf.Module, and the containers that it wraps its attributes in."""
