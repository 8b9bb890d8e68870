# A critic is penalized for the norm of its own gradient.
# tolerance: 1e-4
import keras
import tensorflow as tf

keras.utils.set_random_seed(32)
critic = keras.Sequential([keras.Input((4, 4, 1)), keras.layers.Conv2D(2, 3, strides=2, padding="same"), keras.layers.LeakyReLU(0.2), keras.layers.Flatten(), keras.layers.Dense(1)])


@tf.function
def penalty_gradients(x):
    with tf.GradientTape() as outer:
        with tf.GradientTape() as inner:
            inner.watch(x)
            score = critic(x)
        norm = tf.sqrt(tf.reduce_sum(inner.gradient(score, x) ** 2, axis=[1, 2, 3]))
        penalty = tf.reduce_mean((norm - 1) ** 2)
    return penalty, outer.gradient(penalty, critic.layers[0].kernel)


penalty, gradient = penalty_gradients(tf.random.normal((2, 4, 4, 1)))
print(penalty.numpy(), gradient.numpy().ravel()[:4])
