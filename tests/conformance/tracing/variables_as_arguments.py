# Lists of variables as arguments are updated in place.
import tensorflow as tf


@tf.function
def soft_update(targets, sources, tau=0.5):
  print("trace", targets[0], len(targets))
  for t, s in zip(targets, sources):
    t.assign(tau * s + (1 - tau) * t)


a = [tf.Variable([1.0, 2.0], name="a"), tf.Variable(0.0)]
b = [tf.Variable([3.0, 4.0], name="b"), tf.Variable(8.0)]
soft_update(a, b)
soft_update(b, a)
soft_update(a, [v.read_value() for v in b])
print([v.numpy() for v in a + b])
c = soft_update.get_concrete_function(a, b)
print(c.inputs)
print(c.structured_input_signature)
print([op.name for op in c.graph.get_operations()])
c(a, b, 0.5)
print(a[1].numpy(), c.variables)
