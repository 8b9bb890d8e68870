# A repeated call moves to a closer trace once there is one, and tells shapes and dtypes apart.
import tensorflow as tf


@tf.function
def describe(x, scale=1):
    return tf.constant(f"{x.shape} {x.dtype.name} {scale}")


pair = tf.constant([1.0, 2.0])
describe.get_concrete_function(tf.TensorSpec(None, tf.float32))
for _ in range(3):
    print(describe(pair).numpy())


@tf.function
def label(x):
    return tf.constant(f"{x.shape} {x.dtype.name}")


label.get_concrete_function(tf.TensorSpec([None, None], tf.float32))
square = tf.ones([2, 2])
for value in (square, square, square, pair, pair, tf.constant([1, 2]), pair, tf.Variable(pair)):
    print(label(value).numpy())
label.get_concrete_function(tf.TensorSpec([None], tf.int32))
for value in (square, square, tf.constant([1, 2]), tf.constant([1, 2, 3]), square):
    print(label(value).numpy(), label(x=value).numpy())
print(label.experimental_get_tracing_count())
