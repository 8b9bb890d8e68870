# The nodes of a small dense network and its loss.
import tensorflow as tf

w = tf.Variable(tf.ones((3, 2)))

@tf.function
def loss(x, labels):
    with tf.name_scope("hidden"):
        h = tf.nn.leaky_relu(tf.matmul(x, w) + 1.0)
    h = tf.nn.dropout(h, 0.5)
    return tf.reduce_mean(tf.nn.softmax_cross_entropy_with_logits(labels, h), name="loss")

graph = loss.get_concrete_function(tf.TensorSpec([None, 3]), tf.TensorSpec([None, 2])).graph
for op in graph.get_operations():
    print(op.name, op.type)
