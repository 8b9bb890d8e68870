# Python data is built into the graph, and a dataset is not.
import tensorflow as tf

@tf.function
def train(dataset):
    loss = tf.constant(0)
    for x, y in dataset:
        loss += tf.abs(y - x)
    return loss
for n in (3, 10):
    data = [(1, 1)] * n
    generated = tf.data.Dataset.from_generator(lambda: data, (tf.int32, tf.int32))
    print([len(train.get_concrete_function(d).graph.as_graph_def().node) for d in (data, generated)])
