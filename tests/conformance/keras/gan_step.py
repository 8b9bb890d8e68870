# A generator and a critic train with an optimizer each.
# tolerance: 1e-4
import tensorflow as tf
from tensorflow.keras import Sequential, layers, losses, optimizers, utils

utils.set_random_seed(9)
generator = Sequential([layers.Dense(4, use_bias=False), layers.BatchNormalization(), layers.LeakyReLU(), layers.Dense(2, activation="tanh")])
critic = Sequential([layers.Dense(4), layers.LeakyReLU(negative_slope=0.2), layers.Dropout(0.3), layers.Dense(1)])
entropy = losses.BinaryCrossentropy(from_logits=True)
g_opt, c_opt = optimizers.Adam(1e-2, beta_1=0.5), optimizers.Adam(1e-2)


@tf.function
def step(real):
    noise = tf.random.normal([4, 3])
    with tf.GradientTape() as g_tape, tf.GradientTape() as c_tape:
        fake = critic(generator(noise, training=True), training=True)
        true = critic(real, training=True)
        g_loss = entropy(tf.ones_like(fake), fake)
        c_loss = entropy(tf.ones_like(true), true) + entropy(tf.zeros_like(fake), fake)
    g_opt.apply_gradients(zip(g_tape.gradient(g_loss, generator.trainable_variables), generator.trainable_variables))
    c_opt.apply_gradients(zip(c_tape.gradient(c_loss, critic.trainable_variables), critic.trainable_variables))
    return g_loss, c_loss


for _ in range(3):
    print([float(loss) for loss in step(tf.ones((4, 2)) * 0.5)])
print(step.experimental_get_tracing_count())
