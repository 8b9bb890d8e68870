# Batch normalization over images, with a moving average that settles.
# tolerance: 1e-4
import keras
import tensorflow as tf

norm = keras.layers.BatchNormalization(momentum=0.8, scale=False, epsilon=1e-5)
images = tf.reshape(tf.range(16.0), (2, 2, 2, 2))


@tf.function
def warm_up(n):
    for _ in tf.range(n):
        norm(images, training=True)


warm_up(tf.constant(5))
print([(w.name, w.numpy()) for w in norm.weights], norm(images)[0, 0])
