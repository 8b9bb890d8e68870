# A relaxed trace loses the static size that the body relied on.
import tensorflow as tf


@tf.function(reduce_retracing=True)
def static(x):
  return tf.reshape(x, [x.shape[0], -1])


@tf.function(reduce_retracing=True)
def dynamic(x):
  return tf.reshape(x, [tf.shape(x)[0], -1])


@tf.function(reduce_retracing=True)
def looped(x):
  return [x[i] for i in range(len(x))][-1]


for f in (static, dynamic, looped):
  for n in (1, 2, 3):
    try:
      print(f(tf.ones([n, 2, 2])).shape)
    except Exception as e:
      print(type(e).__name__)
  print(f.experimental_get_tracing_count())
