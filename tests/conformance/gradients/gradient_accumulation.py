# Gradients summed over a dataset's batches in one graph.
# tolerance: 1e-5
import tensorflow as tf

w = tf.Variable([1.0, -1.0])
data = tf.data.Dataset.from_tensor_slices((tf.reshape(tf.range(10.0), [5, 2]), tf.range(5.0))).batch(2)
@tf.function
def total(data):
    accumulated = tf.zeros_like(w)
    for x, y in data:
        with tf.GradientTape() as tape:
            loss = tf.nn.l2_loss(tf.linalg.matvec(x, w) - y)
        accumulated += tape.gradient(loss, w)
    return accumulated
print(total(data))
