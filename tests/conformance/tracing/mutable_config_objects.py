# Configuration objects of several kinds as arguments.
import dataclasses
import types
import typing
import tensorflow as tf


class Typed(typing.NamedTuple):
  rate: float


@dataclasses.dataclass(frozen=True)
class Frozen:
  rate: float


@dataclasses.dataclass(eq=False)
class ByIdentity:
  rate: float


class Slotted:
  __slots__ = ("rate",)

  def __init__(self, rate):
    self.rate = rate


for make in (Typed, Frozen, ByIdentity, Slotted, types.SimpleNamespace):
  f = tf.function(lambda config: tf.constant(config.rate))
  try:
    kept = [make(rate=1.0), make(rate=1.0), make(rate=2.0)]
    print([float(f(c)) for c in kept], float(f(make(rate=3.0))), float(f(make(rate=3.0))), f.experimental_get_tracing_count())
  except TypeError:
    print("TypeError")
