# A generator of ready batches, unbatched and batched again.
import numpy as np
import tensorflow as tf

def batches():
    for size in (3, 1, 2):
        yield np.full((size, 2), size), np.arange(size)


spec = tf.TensorSpec((None, 2), tf.float32), tf.TensorSpec((None,), tf.int32)
dataset = tf.data.Dataset.from_generator(batches, output_signature=spec).unbatch().batch(4).prefetch(1)
print(dataset.element_spec)
for x, y in dataset:
    print(x[:, 0].numpy(), y.numpy())
print(tf.function(lambda d: d.reduce(0.0, lambda s, e: s + tf.reduce_sum(e[0])))(dataset))
