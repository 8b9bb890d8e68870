# A few steps of k-means with segment means.
import tensorflow as tf

points = tf.constant([[0.0, 0.0], [1.0, 0.5], [9.0, 8.0], [8.0, 10.0], [0.5, 1.0], [10.0, 9.0]])

@tf.function
def step(centers):
    distances = tf.reduce_sum(tf.square(points[:, None] - centers[None]), axis=-1)
    nearest = tf.argmin(distances, axis=1)
    return tf.math.unsorted_segment_mean(points, nearest, 2), nearest

centers = points[:2]
for _ in range(3):
    centers, nearest = step(centers)
    print(centers.numpy().tolist(), nearest)
