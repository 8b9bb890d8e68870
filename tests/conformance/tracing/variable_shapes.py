# Variables of unknown shape, and variables relaxed by reduce_retracing.
import tensorflow as tf

grow = tf.Variable([1.0], shape=[None])


@tf.function
def push(x):
  print("tracing", grow.shape)
  grow.assign(tf.concat([grow, [x]], 0))
  return tf.size(grow)


print([int(push(tf.constant(float(i)))) for i in range(3)], grow.numpy())


@tf.function(reduce_retracing=True)
def clear(v):
  print("tracing", v.shape, v.dtype.name, v.trainable)
  v.assign(tf.zeros_like(v))


variables = [tf.Variable(tf.ones([n])) for n in (1, 2, 3)] + [tf.Variable([1.0], trainable=False), grow]
for v in variables:
  try:
    clear(v)
  except tf.errors.InvalidArgumentError:
    print("InvalidArgumentError")
print([v.numpy().tolist() for v in variables])
print(clear.pretty_printed_concrete_signatures(verbose=False))
