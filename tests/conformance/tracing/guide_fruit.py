# Objects that share a trace through __tf_tracing_type__.
import tensorflow as tf


class Fruit:
  flavor = tf.constant([0, 0])

  def __tf_tracing_type__(self, context):
    return FruitType(self)


class FruitType(tf.types.experimental.TraceType):
  def __init__(self, fruit):
    self.kind = type(fruit)
    self.value = fruit

  def is_subtype_of(self, other):
    return type(other) is FruitType and self.kind is other.kind

  def most_specific_common_supertype(self, others):
    return self if all(self == other for other in others) else None

  def placeholder_value(self, placeholder_context=None):
    return self.value

  def __eq__(self, other):
    return type(other) is FruitType and self.kind == other.kind

  def __hash__(self):
    return hash(self.kind)


class Apple(Fruit):
  flavor = tf.constant([1, 2])


class Mango(Fruit):
  flavor = tf.constant([3, 4])


@tf.function
def mix(a, b):
  print("tracing")
  return a.flavor + b.flavor


print(mix(Apple(), Mango()))
print(mix(Apple(), Mango()))
print(mix(Mango(), Mango()))
