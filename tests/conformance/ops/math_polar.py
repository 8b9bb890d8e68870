# Polar coordinates and rotations.
# tolerance: 1e-5
import numpy as np
import tensorflow as tf

points = tf.constant([[1.0, 1.0], [-2.0, 0.0], [0.0, -3.0]])
radius, angle = tf.norm(points, axis=1), tf.atan2(points[:, 1], points[:, 0])
print(radius, angle * 180 / np.pi)
c, s = tf.cos(np.pi / 6), tf.sin(np.pi / 6)
print(tf.linalg.matvec([[c, -s], [s, c]], points))
print(tf.linalg.cross([1.0, 0.0, 0.0], [0.0, 1.0, 0.0]), tf.acos(tf.clip_by_value(1.0000001, -1, 1)))
