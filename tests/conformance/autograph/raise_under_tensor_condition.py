# A raise under a tensor condition happens while tracing, whatever the value.
import tensorflow as tf

@tf.function
def root(x):
    if x < 0:
        raise ValueError("negative")
    return tf.sqrt(x)
@tf.function
def checked(x):
    tf.debugging.assert_non_negative(x)
    return tf.sqrt(x)
for f in (root, checked):
    for v in (4.0, -4.0):
        try:
            print(f(tf.constant(v)))
        except Exception as e:
            print(type(e).__name__)
