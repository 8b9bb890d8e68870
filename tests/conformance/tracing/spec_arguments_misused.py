# Specs where tensors belong, and the reverse.
import tensorflow as tf

f = tf.function(lambda x: x + 1)
g = tf.function(lambda y: y + 1, input_signature=[tf.TensorSpec([None])])
S = tf.TensorSpec
attempts = [
    lambda: f(S([])),
    lambda: g(S([2])),
    lambda: g.get_concrete_function(S([2])) is g.get_concrete_function(),
    lambda: g.get_concrete_function(tf.ones([3])).inputs,
    lambda: g.get_concrete_function(S([2, 2])),
    lambda: g.get_concrete_function(S(None)),
    lambda: f.get_concrete_function(S([2])) is f.get_concrete_function(tf.ones([2])),
    lambda: f.get_concrete_function(x=S([], name="named")).inputs,
    lambda: f.get_concrete_function(tf.TensorShape([2])),
    lambda: tf.function(lambda z: z, input_signature=[tf.ones([2])]),
    lambda: tf.function(lambda w: w, input_signature=S([2])),
]
for attempt in attempts:
  try:
    print(attempt())
  except Exception as e:
    print(type(e).__name__)
