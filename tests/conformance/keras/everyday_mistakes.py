# Mistakes with Keras raise its types of error.
import keras
import numpy as np
import tensorflow as tf

class Late(keras.layers.Layer):
    def call(self, x):
        return keras.layers.Dense(1)(x)


dense = keras.layers.Dense(2)
dense(tf.ones((1, 3)))
optimizer = keras.optimizers.SGD()
optimizer.build(dense.weights)
attempts = [
    lambda: dense(tf.ones((1, 4))),
    lambda: dense(tf.ones(3)),
    lambda: dense([[1.0, 2.0, 3.0]]),
    lambda: dense.set_weights([np.ones((3, 2))]),
    lambda: keras.layers.Dense(2).kernel,
    lambda: keras.layers.Dense(2, colour=1),
    lambda: tf.reduce_sum(keras.Input((2,))),
    lambda: optimizer.apply_gradients([(None, dense.kernel)]),
    lambda: optimizer.apply_gradients([(1.0, tf.Variable(1.0))]),
    lambda: keras.optimizers.Adam(1),
    lambda: keras.Sequential([dense]).count_params(),
    lambda: tf.function(Late())(tf.ones((1, 2))),
    lambda: keras.losses.CategoricalCrossentropy()(tf.ones((2,)), tf.ones((2, 3))),
    lambda: keras.layers.Conv2D(1, 5)(tf.ones((1, 3, 3, 1))),
]
for attempt in attempts:
    try:
        attempt()
        print("fine")
    except Exception as e:
        print(type(e).__name__)
