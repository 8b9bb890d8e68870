# One step of k-means, with segment sums.
# tolerance: 1e-5
import tensorflow as tf

@tf.function
def step(points, centers):
    distances = tf.reduce_sum(tf.square(points[:, None] - centers[None]), -1)
    nearest = tf.argmin(distances, 1, output_type=tf.int32)
    return tf.math.unsorted_segment_mean(points, nearest, 2), tf.math.bincount(nearest)
points = tf.constant([[0, 0], [0, 1], [5, 5], [6, 5], [4, 4]], tf.float32)
print(*step(points, points[:2]))
