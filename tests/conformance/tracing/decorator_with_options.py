# A project's own decorator around tf.function, switched by a flag.
import functools
import tensorflow as tf


def compiled(enabled=True, **options):
  def decorate(fn):
    if not enabled:
      return fn
    traced = tf.function(fn, **options)

    @functools.wraps(fn)
    def call(*args, **kwargs):
      before = traced.experimental_get_tracing_count()
      result = traced(*tf.nest.map_structure(tf.convert_to_tensor, args), **kwargs)
      if traced.experimental_get_tracing_count() > before:
        print("traced", fn.__qualname__, traced._list_all_concrete_functions()[-1].structured_input_signature)
      return result

    return call
  return decorate


@compiled(reduce_retracing=True)
def norm(x, order=2):
  return tf.reduce_sum(tf.abs(x) ** order)


for x in (1.0, 2.0, tf.ones([2]), tf.ones([3])):
  print(norm(x).numpy(), norm(x, order=1).numpy())
