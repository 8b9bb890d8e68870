# The guide's loop that accumulates states, under signatures of several kinds.
import tensorflow as tf


def dynamic_rnn(step, inputs, state):
  inputs = tf.transpose(inputs, [1, 0, 2])
  length = inputs.shape[0] or tf.shape(inputs)[0]
  states = tf.TensorArray(tf.float32, size=length)
  for i in tf.range(length):
    state = step(inputs[i], state)
    states = states.write(i, state)
  return tf.transpose(states.stack(), [1, 0, 2])


f = tf.function(dynamic_rnn)
print(f(tf.add, tf.ones([2, 3, 1]), tf.zeros([2, 1])))
for shape in ([2, 3, 4], [None, 3, 4], [2, None, 4]):
  c = f.get_concrete_function(tf.add, tf.TensorSpec(shape), tf.TensorSpec([shape[0], 4]))
  print(c.output_shapes, len(c.graph.get_operations()))
