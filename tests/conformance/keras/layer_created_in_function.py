# A layer that is made inside a tf.function fails, unless it is kept.
import tensorflow as tf

@tf.function
def fresh(x):
    return tf.keras.layers.Dense(1)(x)


class Lazy:
    layer = None

    @tf.function
    def __call__(self, x):
        print("tracing")
        if self.layer is None:
            self.layer = tf.keras.layers.Dense(1, kernel_initializer="ones")
        return self.layer(x)


try:
    fresh(tf.ones((1, 2)))
except ValueError:
    print("ValueError")
lazy = Lazy()
print(lazy(tf.ones((1, 2))), lazy(tf.ones((3, 2))), lazy.layer.name)
