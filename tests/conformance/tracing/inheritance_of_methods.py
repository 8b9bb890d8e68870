# Subclasses that inherit, override and alias a traced method.
import tensorflow as tf


class Base:
  scale = 1

  @tf.function
  def run(self, x):
    print("tracing", type(self).__name__)
    return self.hook(x) * self.scale

  def hook(self, x):
    return x

  __call__ = run


class Double(Base):
  scale = 2


class Plain(Base):
  def run(self, x):
    return Base.run(self, x) + 100


objects = [Base(), Double(), Plain()]
for _ in range(2):
  print([(o.run(tf.constant(1)).numpy(), o(tf.constant(1)).numpy()) for o in objects])
print(Base.run.experimental_get_tracing_count(), objects[0].run.experimental_get_tracing_count())
objects[0].hook = lambda x: -x
print(objects[0](tf.constant(1)), objects[0](tf.constant(1.0)))
print(objects[1].run.python_function(3))
