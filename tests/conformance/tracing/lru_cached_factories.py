# Caching tf.functions by configuration.
import functools
import tensorflow as tf


@functools.lru_cache(maxsize=None)
def stencil(width):
  @tf.function
  def apply(x):
    print("tracing", width)
    return tf.add_n([tf.roll(x, i, 0) for i in range(width)])
  return apply


x = tf.range(4)
print([stencil(w)(x).numpy().tolist() for w in (1, 2, 1, 2)], stencil.cache_info().hits)


class Model:
  @functools.cached_property
  def step(self):
    return tf.function(lambda x: print("tracing step") or x + 1)


m = Model()
print(m.step(x)[0], m.step(x)[1])
double = functools.partial(tf.function, input_signature=[tf.TensorSpec(None, tf.int32)])(lambda x: 2 * x)
print(double(1), double([[1]]))
