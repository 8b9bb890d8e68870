# No gradient flows through a graph loop over a dataset, though one does through a Python loop.
import tensorflow as tf

w = tf.Variable(2.0)
dataset = tf.data.Dataset.from_tensor_slices([1.0, 2.0])


def gradient(source):
    with tf.GradientTape() as tape:
        total = 0.0
        for x in source:
            total += w * x
    return tape.gradient(total, w)


print(gradient(dataset))
print(tf.function(gradient)(dataset))
print(tf.function(gradient)(iter(dataset)))
