# Errors that only a run can find, and the state that they leave.
import tensorflow as tf

steps = tf.Variable(0)


@tf.function(input_signature=[tf.TensorSpec([None]), tf.TensorSpec([None])])
def dot(a, b):
  steps.assign_add(1)
  return tf.reduce_sum(a * b)


@tf.function
def safe(x):
  try:
    return tf.debugging.check_numerics(x, "bad")
  except tf.errors.InvalidArgumentError:
    return tf.zeros_like(x)


for call in (lambda: dot([1.0, 2.0], [1.0, 2.0]), lambda: dot([1.0, 2.0], [1.0, 2.0, 3.0]),
             lambda: safe(tf.constant(1.0)), lambda: safe(tf.constant(float("nan"))),
             lambda: tf.function(tf.gather)([1, 2], tf.constant(5)),
             lambda: tf.function(tf.matmul)(tf.ones([2, 3]), tf.ones([2, 3])),
             lambda: tf.function(tf.add)(tf.constant(1), tf.constant(1.0))):
  try:
    print(call())
  except Exception as e:
    print(type(e).__name__)
print(dot.experimental_get_tracing_count())
