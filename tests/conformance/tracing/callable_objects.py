# tf.function around callable objects, bound methods and classes' subclasses.
import tensorflow as tf


class Base:
  def __call__(self, x, k=2):
    print("call", k)
    return self.body(x) * k

  @tf.function
  def body(self, x):
    print("base")
    return x + 1


class Child(Base):
  @tf.function
  def body(self, x):
    print("child")
    return super().body(x) * 10


f = tf.function(Child())
print(f(tf.constant(1)), f(tf.constant(2)), f(tf.constant(2), k=3))
print(f.get_concrete_function(tf.constant(1)).graph.name)


class Wrapped:
  def __init__(self):
    self.run = tf.function(self.run, input_signature=[tf.TensorSpec([], tf.int32)])

  def run(self, x):
    return -x


print(Wrapped().run(4))
