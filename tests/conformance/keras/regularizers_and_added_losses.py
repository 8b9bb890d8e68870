# A model's `losses` hold its penalties and what its layers add.
# tolerance: 1e-5
import keras
import tensorflow as tf

class Sparse(keras.layers.Layer):
    def call(self, x):
        self.add_loss(0.1 * tf.reduce_sum(tf.abs(x)))
        return x


model = keras.Sequential(
    [keras.layers.Dense(2, kernel_initializer="ones", kernel_regularizer=keras.regularizers.l2(0.5), activity_regularizer="l1"), Sparse()]
)


@tf.function
def total(x):
    return tf.reduce_mean(model(x)) + tf.add_n(model.losses)


model(tf.ones((2, 3)))
print(model.losses, total(tf.ones((2, 3))))
