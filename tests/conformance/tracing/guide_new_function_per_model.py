# Binding a model into a function with partial and with get_concrete_function.
import functools
import tensorflow as tf


class Line:
  def __init__(self):
    self.bias = 0.0
    self.weight = 2.0


def evaluate(model, x):
  return model.weight * x + model.bias


x = tf.constant(10.0)
model = Line()
first = tf.function(evaluate).get_concrete_function(model, x)
print(first(x))
model.bias += 5.0
print(first(x), first(model, x))
second = tf.function(evaluate).get_concrete_function(model, x)
print(second(x))
bound = tf.function(functools.partial(evaluate, model))
print(bound(x), bound.get_concrete_function(x).graph.name)
