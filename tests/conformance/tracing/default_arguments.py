# Defaults that are tensors, variables, lists and None.
import tensorflow as tf

v = tf.Variable(1.0)


@tf.function
def f(x, bias=tf.constant(10.0), scale=v, axes=[0], mask=None):
  print("tracing", bias, type(scale).__name__, axes, mask)
  y = tf.reduce_sum(x * scale, axes) + bias
  return y if mask is None else y * mask


x = tf.ones([2])
print(f(x), f(x, tf.constant(0.0)), f(x, scale=tf.Variable(3.0)))
v.assign(2.0)
print(f(x), f(x, mask=0.5), f(x, 10.0))
c = f.get_concrete_function(x)
print([t.name for t in c.inputs], len(c.captured_inputs))
