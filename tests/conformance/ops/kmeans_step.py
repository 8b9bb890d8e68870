# A step of k-means with broadcasting, masks and stacking.
import tensorflow as tf

points = tf.constant([[0.0, 0.0], [1.0, 0.0], [9.0, 8.0], [10.0, 10.0], [0.0, 2.0]])
centers = tf.Variable(tf.gather(points, [0, 1]))


@tf.function
def step():
    distances = tf.reduce_sum((points[:, None] - tf.expand_dims(centers, 0)) ** 2, -1)
    nearest = tf.argmin(distances, 1)
    centers.assign(tf.stack([tf.reduce_mean(points[nearest == k], 0) for k in range(2)]))
    return nearest


for _ in range(3):
    print(step().numpy(), centers.numpy().round(2).tolist())
