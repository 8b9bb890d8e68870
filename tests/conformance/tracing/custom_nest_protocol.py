# A dataclass that flattens itself is keyed by its parts.
import dataclasses
import tensorflow as tf


@dataclasses.dataclass
class Masked:
  mask: bool
  value: tf.Tensor

  def __tf_flatten__(self):
    return (self.mask,), (self.value,)

  @classmethod
  def __tf_unflatten__(cls, metadata, components):
    return cls(metadata[0], components[0])


@tf.function
def f(m):
  print("trace", m)
  return Masked(not m.mask, m.value * 2)


print(f(Masked(True, tf.constant(1))))
print(f(Masked(True, tf.constant(2))))
print(f(Masked(False, tf.constant(2))))
print(f.pretty_printed_concrete_signatures())
