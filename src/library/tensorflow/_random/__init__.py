"""tf.random. Given the same seeds, it draws the values that TensorFlow does."""
