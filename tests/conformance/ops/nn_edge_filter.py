# A Sobel filter, pooled, on an image of unknown batch size.
import numpy as np
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec([None, 6, 6, 1])])
def edges(images):
    sobel = tf.constant([[1, 0, -1], [2, 0, -2], [1, 0, -1]], tf.float32)[:, :, None, None]
    found = tf.abs(tf.nn.conv2d(images, sobel, strides=1, padding="SAME"))
    pooled = tf.nn.max_pool2d(found, ksize=2, strides=2, padding="VALID")
    print(found.shape, pooled.shape)
    return tf.squeeze(pooled, -1)

image = np.zeros((1, 6, 6, 1), np.float32)
image[0, 1:5, 2:5] = 1
print(edges(image))
print([op.type for op in edges.get_concrete_function().graph.get_operations()])
