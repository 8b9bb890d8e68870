# Gradients summed over the batches of a dataset.
import tensorflow as tf

w = tf.Variable([1.0, -1.0])


@tf.function
def accumulate(dataset):
    total = tf.zeros_like(w)
    for x in dataset:
        with tf.GradientTape() as tape:
            loss = tf.reduce_sum(tf.square(tf.linalg.matvec(x, w)))
        total += tape.gradient(loss, w)
    w.assign_sub(0.01 * total)
    return total


dataset = tf.data.Dataset.from_tensor_slices([[1.0, 2.0], [0.0, 1.0], [3.0, 1.0]]).batch(2)
print(accumulate(dataset), w.numpy())
