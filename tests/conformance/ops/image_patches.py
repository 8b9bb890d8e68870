# Cropping, flipping and tiling a small image with array ops.
import tensorflow as tf

image = tf.cast(tf.reshape(tf.range(48), [4, 4, 3]), tf.uint8)
patches = tf.reshape(tf.transpose(tf.reshape(image, [2, 2, 2, 2, 3]), [0, 2, 1, 3, 4]), [4, 2, 2, 3])
print(patches[1, ..., 0])
red, green, blue = tf.unstack(image, axis=-1)
print(tf.reverse(red, [1])[0], tf.stack([blue, green, red], -1)[0, 0])
print(tf.pad(red[:2, :2], [[1, 1], [1, 1]], "SYMMETRIC"), tf.pad(red[:1], [[0, 1], [0, 0]], constant_values=255))
print(tf.repeat(tf.repeat(red[:2, :2], 2, 0), 2, 1), tf.tile(red[:1, :2], (2, 2)))
ys, xs = tf.meshgrid(tf.range(2), tf.range(1, 3), indexing="ij")
print(tf.gather_nd(green, tf.stack([ys, xs], -1)), tf.strided_slice(red, [0, 0], [4, 4], [2, 2]))
print(tf.bitcast(image[0, :, 0], tf.int32), tf.linalg.diag_part(red), tf.squeeze(image[:1, :1]))
