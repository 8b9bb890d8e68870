# A tf.Module as it is written for export.
import tensorflow as tf


class Counter(tf.Module):
  def __init__(self, name=None):
    super().__init__(name=name)
    self.total = tf.Variable(0.0, name="total")

  @tf.function(input_signature=[tf.TensorSpec([None], tf.float32, name="values")])
  def add(self, x):
    return {"total": self.total.assign_add(tf.reduce_sum(x)), "n": tf.size(x)}

  @tf.function(input_signature=[])
  def reset(self):
    self.total.assign(0.0)

  @tf.Module.with_name_scope
  def half(self):
    return self.total / 2


c = Counter("counter")
print(c.add([1.0, 2.0]), c.reset(), c.add(x=tf.ones([4])))
concrete = c.add.get_concrete_function()
print(concrete.structured_input_signature, concrete.structured_outputs)
print([op.name for op in concrete.graph.get_operations()])
print(concrete(values=tf.ones([1]))["total"])
print([op.name for op in tf.function(c.half).get_concrete_function().graph.get_operations()])
print(c.reset.input_signature, c.reset.get_concrete_function().structured_input_signature)
