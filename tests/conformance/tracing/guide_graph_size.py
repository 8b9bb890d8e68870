# The size of a graph that loops over Python data, and over a dataset.
import tensorflow as tf


def measure(f, *args):
  g = f.get_concrete_function(*args).graph
  print("{} contains {} nodes".format(f.__name__, len(g.as_graph_def().node)))


@tf.function
def train(dataset):
  loss = tf.constant(0)
  for x, y in dataset:
    loss += tf.abs(y - x)
  return loss


for n in (3, 10):
  data = [(1, 1)] * n
  measure(train, data)
  measure(train, tf.data.Dataset.from_generator(lambda: data, (tf.int32, tf.int32)))
print(train.experimental_get_tracing_count())
