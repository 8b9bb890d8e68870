# The guide's global list and tf.Variable as outside state.
import tensorflow as tf

foo = 1
external = []


@tf.function
def buggy_add(x):
  external.append(x)
  return 1 + foo


@tf.function
def recommended_add(foo):
  return 1 + foo


print("Buggy:", buggy_add(1), "Correct:", recommended_add(foo))
foo = 100
print("Buggy:", buggy_add(1), "Correct:", recommended_add(foo))
print(buggy_add(tf.constant(1)), external)
foo = tf.Variable(1)
print(buggy_add(2))
foo.assign(50)
print(buggy_add(2), buggy_add(1), recommended_add(foo))
