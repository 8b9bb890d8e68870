# A layer adds a divergence loss, which a traced step reads.
# tolerance: 1e-4
import keras
import tensorflow as tf

keras.utils.set_random_seed(34)


class Encoder(keras.Model):
    def __init__(self, name="encoder", **kwargs):
        super().__init__(name=name, **kwargs)
        self.mean, self.log_var = keras.layers.Dense(2), keras.layers.Dense(2)

    def call(self, x):
        mean, log_var = self.mean(x), self.log_var(x)
        self.add_loss(-0.5 * tf.reduce_mean(log_var - tf.square(mean) - tf.exp(log_var) + 1))
        return mean


encoder, optimizer = Encoder(), keras.optimizers.RMSprop(0.05)


@tf.function
def step(x):
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(encoder(x) ** 2) + sum(encoder.losses)
    optimizer.apply_gradients(zip(tape.gradient(loss, encoder.trainable_weights), encoder.trainable_weights))
    return loss


print([step(tf.eye(3)).numpy() for _ in range(3)], len(encoder.losses))
