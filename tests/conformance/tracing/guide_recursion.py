# Recursion on a tensor never ends; on a Python number it traces once per value.
import tensorflow as tf


@tf.function
def down(n):
  if n > 0:
    return down(n - 1)
  else:
    return 1


try:
  down(tf.constant(5))
except Exception as e:
  print("failed")


@tf.function
def count(n):
  if n > 0:
    print("tracing", n)
    return count(n - 1)
  return 1


print(count(3), count.experimental_get_tracing_count())
