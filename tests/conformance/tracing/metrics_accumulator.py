# A hand-written metric with traced update, result and reset.
import tensorflow as tf


class Mean(tf.Module):
  def __init__(self):
    self.sum = tf.Variable(0.0)
    self.count = tf.Variable(0, dtype=tf.int64)

  @tf.function(reduce_retracing=True)
  def update(self, values, weight=None):
    if weight is not None:
      values *= weight
    self.sum.assign_add(tf.reduce_sum(values))
    self.count.assign_add(tf.size(values, tf.int64))

  @tf.function
  def result(self):
    return tf.math.divide_no_nan(self.sum, tf.cast(self.count, tf.float32))

  @tf.function
  def reset(self):
    for v in self.variables:
      v.assign(tf.zeros_like(v))


m = Mean()
for epoch in range(2):
  for batch in tf.data.Dataset.range(7, output_type=tf.float32).batch(3):
    m.update(batch, None if epoch == 0 else 2.0)
  print(m.result().numpy(), m.reset(), m.result().numpy())
print(m.update.pretty_printed_concrete_signatures(verbose=False))
