# Other options of tf.function.
import tensorflow as tf


@tf.function(jit_compile=False)
def f(x):
  return x * x + 1


@tf.function(autograph=False)
def g(x):
  return x if x > 0 else -x


print(f(tf.constant([1.0, 2.0])), g(-2))
try:
  g(tf.constant(1))
except Exception as e:
  print(type(e).__name__)
h = tf.function(func=lambda x: x, reduce_retracing=True, experimental_follow_type_hints=None)
print(h(1))
for bad in (lambda: tf.function(3), lambda: tf.function(lambda x: x, unknown=1), lambda: f(), lambda: f(1, 2),
            lambda: f(y=1), lambda: f.get_concrete_function()):
  try:
    bad()
  except Exception as e:
    print(type(e).__name__)
