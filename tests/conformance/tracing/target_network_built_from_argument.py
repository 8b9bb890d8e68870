# A variable created from a variable argument, and a variable argument used under init_scope.
import tensorflow as tf

shadow = []


@tf.function
def track(v):
  if not shadow:
    shadow.append(tf.Variable(v * 2))
  with tf.init_scope():
    print("tracing", v.numpy())
  return shadow[0].assign_add(v)


print(track(tf.Variable(1.0)), track(tf.Variable(5.0)))
print(track.experimental_get_tracing_count())
