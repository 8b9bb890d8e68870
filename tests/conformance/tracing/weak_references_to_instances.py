# A traced method does not keep its instance alive; a trace keeps captured values alive.
import gc
import weakref
import tensorflow as tf


class Model:
  def __init__(self):
    self.w = tf.Variable(2.0)

  @tf.function
  def __call__(self, x):
    return self.w * x


m = Model()
print(m(tf.constant(1.0)))
alive = weakref.ref(m)
del m
gc.collect()
print(alive() is None)


class Config:
  k = 3


f = tf.function(lambda c: tf.constant(c.k))
config = Config()
print(f(config))
alive = weakref.ref(config)
del config
gc.collect()
print(alive() is None, f(Config()), f.experimental_get_tracing_count())
