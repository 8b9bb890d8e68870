# A method of an object that nothing else holds, and of one that is deleted.
import tensorflow as tf


class Adder:
  def __init__(self, k):
    self.k = k

  @tf.function
  def add(self, x):
    return x + self.k


method = Adder(2).add
try:
  print(method(tf.constant(1)))
except Exception as e:
  print(type(e).__name__)
a = Adder(3)
kept = a.add
print(kept(tf.constant(1)))
del a
print(kept(tf.constant(2)))
