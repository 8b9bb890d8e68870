# Python data is unrolled into the graph; a dataset is not.
import tensorflow as tf

@tf.function
def train(dataset):
    loss = tf.constant(0)
    for x, y in dataset:
        loss += tf.abs(y - x)
    return loss


for size in (3, 10):
    data = [(1, 1)] * size
    generated = tf.data.Dataset.from_generator(lambda: data, (tf.int32, tf.int32))
    for source in (data, generated):
        print(len(train.get_concrete_function(source).graph.as_graph_def().node))
    print(train(generated))
