# A cross-entropy of a softmax layer's output stays finite.
# tolerance: 1e-5
import keras
import tensorflow as tf

head = keras.layers.Dense(2, "softmax", kernel_initializer=keras.initializers.Identity(40.0))
gate = keras.layers.Dense(1, "sigmoid", kernel_initializer="ones")
x = tf.constant([[1.0, -1.0]])


def losses():
    p = head(x)
    return (
        keras.losses.categorical_crossentropy([[0.0, 1.0]], p),
        keras.losses.SparseCategoricalCrossentropy()(tf.constant([1]), p * 1.0),
        keras.losses.BinaryCrossentropy()(tf.zeros((1, 1)), gate(tf.abs(x) * 20)),
    )


print(losses(), tf.function(losses)())
