# Fast weights are made from a layer's variables and differentiated through.
# tolerance: 1e-5
import keras
import tensorflow as tf

layer = keras.layers.Dense(1, kernel_initializer=keras.initializers.RandomNormal(seed=1))
layer.build((None, 2))


@tf.function
def meta_gradient(x, y):
    with tf.GradientTape() as outer:
        with tf.GradientTape() as inner:
            loss = tf.reduce_mean((layer(x) - y) ** 2)
        kernel, bias = (w - 0.1 * g for w, g in zip(layer.weights, inner.gradient(loss, layer.weights)))
        adapted = tf.reduce_mean((x @ kernel + bias - y) ** 2)
    return outer.gradient(adapted, layer.weights)


print(meta_gradient(tf.eye(2), tf.constant([[1.0], [-1.0]])))
