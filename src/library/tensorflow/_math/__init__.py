"""`tf.math`, `tf.linalg`, `tf.bitwise` and `tf.debugging`."""
