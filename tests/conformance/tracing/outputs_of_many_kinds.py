# Results that are namedtuples, dataclasses, arrays, ranges and sets.
import collections
import dataclasses
import numpy as np
import tensorflow as tf

P = collections.namedtuple("P", "a b")


@dataclasses.dataclass
class D:
  a: int


for value in (P(1, [2.0, None]), collections.OrderedDict(z=1, a="s"), np.arange(3), np.float64(2),
              range(2), {1}, D(1), (), {}, True, b"x", 2**40, tf.float32, tf.TensorShape([2]),
              collections.defaultdict(list, k=1), [[1, 2], [3]]):
  try:
    print(tf.function(lambda: value)())
  except Exception as e:
    print(type(e).__name__)
