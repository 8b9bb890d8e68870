# A Python loop over models is unrolled into one graph.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(36)
members = [keras.Sequential([keras.layers.Dense(2, "softmax")], name=f"member{i}") for i in range(3)]


@tf.function
def vote(x):
    return tf.reduce_mean(tf.stack([member(x) for member in members]), axis=0)


print(vote(tf.ones((1, 2))))
graph = vote.get_concrete_function(tf.ones((1, 2))).graph
print([op.name for op in graph.get_operations() if op.type == "Softmax"], len(graph.variables), len(graph.trainable_variables))
