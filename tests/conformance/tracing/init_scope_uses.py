# Tables and constants computed once under init_scope.
import tensorflow as tf

cache = {}


@tf.function
def lookup(i):
  with tf.init_scope():
    if "table" not in cache:
      print("building")
      cache["table"] = tf.range(5) ** 2
    print(cache["table"].numpy(), tf.get_current_name_scope() == "")
  return tf.gather(cache["table"], i)


print(lookup(tf.constant(2)), lookup(tf.constant([3, 4])))


@tf.function
def wrong(x):
  with tf.init_scope():
    return x + 1


try:
  wrong(tf.constant(1))
except TypeError:
  print("TypeError")
print(wrong(1))
with tf.init_scope():
  print(tf.constant(1) + 1)
