# The guide's timing comparison, with only the counts printed.
import timeit
import tensorflow as tf

calls = []


def power(x, y):
  calls.append(y)
  result = tf.eye(3, dtype=tf.dtypes.int32)
  for _ in range(y):
    result = tf.matmul(x, result)
  return result


x = tf.constant([[1, 1, 0], [0, 1, 1], [0, 0, 1]])
as_graph = tf.function(power)
for f in (power, as_graph):
  calls.clear()
  seconds = timeit.timeit(lambda: f(x, 10), number=20)
  print(seconds > 0, len(calls), f(x, 10)[0].numpy())
print(as_graph.python_function is power, as_graph.__wrapped__ is power)
print(len(as_graph.get_concrete_function(x, 10).graph.as_graph_def().node))
