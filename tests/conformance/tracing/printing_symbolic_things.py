# What Python prints for symbolic values while tracing.
import sys
import tensorflow as tf

v = tf.Variable([1, 2], name="v")


@tf.function
def f(x, pair):
  print(x, [x], {"k": pair}, sep="\n")
  print(f"{x} {x!r} {x.shape} {x.dtype}")
  print("%s" % x, str(v), v.value(), v[0], v.assign_add([1, 1]))
  print(type(x), isinstance(x, tf.Tensor), tf.is_tensor(x), tf.is_symbolic_tensor(x), x.op.name)
  print(x == x, x is x, -x, x[..., None], tf.constant([1, 2]), tf.zeros([2]))
  tf.print("run:", x, pair, {"v": v}, output_stream=sys.stdout)


f(tf.ones([2]), (tf.constant(1), "s"))
