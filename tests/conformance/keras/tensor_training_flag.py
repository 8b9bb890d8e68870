# A tensor cannot say whether a traced Dropout is training.
import keras
import tensorflow as tf

drop = keras.layers.Dropout(0.5)


@tf.function
def direct(x, training):
    return drop(x, training=training)


@tf.function
def branched(x, training):
    if training:
        return tf.reduce_max(drop(x, training=True))
    return tf.reduce_max(x)


try:
    direct(tf.ones(100), tf.constant(True))
except Exception as e:
    print(type(e).__name__)
print(branched(tf.ones(100), tf.constant(True)), branched(tf.ones(100), tf.constant(False)))
