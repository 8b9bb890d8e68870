# Reads, writes and prints keep program order, across nested calls.
import sys
import tensorflow as tf

a, b = tf.Variable(1.0), tf.Variable(2.0)


@tf.function
def swap():
  old = a.read_value()
  a.assign(b)
  b.assign(old)
  tf.print("swapped", a, b, output_stream=sys.stdout)


@tf.function
def f(x):
  before = a + 0
  swap()
  a.assign(x * b)
  result = b.assign_add(a)
  swap()
  return before, result, a, b


print([float(t) for t in f(3.0)])
print(swap(), swap.get_concrete_function().outputs, swap.get_concrete_function().structured_outputs)
for op in f.get_concrete_function(3.0).graph.get_operations():
  if op.type != "Placeholder":
    print(op.name, sorted(c.name for c in op.control_inputs))
