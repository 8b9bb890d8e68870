# An outer trace calls inner functions with looser and tighter signatures.
import tensorflow as tf


@tf.function(input_signature=[tf.TensorSpec([None, 2])])
def tight(x):
  print("tight", x.shape)
  return x[:, 0]


@tf.function(reduce_retracing=True)
def loose(x):
  print("loose", x.shape)
  return x + 1


@tf.function
def outer(x):
  y = tight(loose(x))
  print("outer", x.shape, y.shape)
  return y


for shape in ([1, 2], [3, 2], [None, 2], [None, None], None, [2, 3]):
  try:
    outer.get_concrete_function(tf.TensorSpec(shape))
  except TypeError:
    print("TypeError")
print([f.experimental_get_tracing_count() for f in (tight, loose, outer)])
