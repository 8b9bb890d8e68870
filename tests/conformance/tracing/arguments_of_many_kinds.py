# How unusual arguments are keyed and printed.
import enum
import numpy as np
import tensorflow as tf


class Mode(enum.IntEnum):
  A = 1


for value in (b"x", 1e100, range(3), tf.float32, tf.TensorShape([2, None]), slice(1, 2), Ellipsis,
              np.float32(1), np.array(["a"]), np.array([True]), Mode.A, frozenset([1]), (), {}, [[]],
              {1: 2, 0: None}, 10**30, int, len, tf.nn.relu):
  f = tf.function(lambda v: None)
  try:
    f(value)
    f(value)
    text = f.pretty_printed_concrete_signatures().splitlines()[1]
    print(text.split("<weakref")[0], f.experimental_get_tracing_count())
  except Exception as e:
    print(type(e).__name__)
