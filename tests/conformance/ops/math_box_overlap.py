# Intersection over union of boxes.
import tensorflow as tf

def iou(a, b):
    low = tf.maximum(a[:, None, :2], b[None, :, :2])
    high = tf.minimum(a[:, None, 2:], b[None, :, 2:])
    shared = tf.reduce_prod(tf.nn.relu(high - low), axis=-1)
    area = lambda boxes: tf.reduce_prod(boxes[:, 2:] - boxes[:, :2], axis=-1)
    return shared / (area(a)[:, None] + area(b) - shared)

boxes = tf.constant([[0, 0, 2, 2], [1, 1, 3, 3], [5, 5, 6, 7]], tf.float32)
print(iou(boxes, boxes), tf.function(iou)(boxes, boxes[:1]))
