# An encoder samples, and a decoder upsamples by transposed convolution.
# tolerance: 1e-4
import keras
import tensorflow as tf
from keras import layers

keras.utils.set_random_seed(1)
encoder = keras.Sequential([keras.Input((4, 4, 1)), layers.Conv2D(2, 3, strides=(2, 2), padding="same"), layers.Flatten(), layers.Dense(4)])
decoder = keras.Sequential(
    [
        keras.Input((2,)),
        layers.Dense(8, activation=tf.nn.relu),
        layers.Reshape(target_shape=(2, 2, 2)),
        layers.Conv2DTranspose(filters=1, kernel_size=3, strides=2, padding="same"),
    ]
)
optimizer = keras.optimizers.Adam(1e-2)


@tf.function
def step(x):
    with tf.GradientTape() as tape:
        mean, logvar = tf.split(encoder(x), 2, axis=1)
        z = tf.random.normal(mean.shape) * tf.exp(logvar * 0.5) + mean
        loss = tf.reduce_mean(tf.nn.sigmoid_cross_entropy_with_logits(x, decoder(z)))
    variables = encoder.trainable_variables + decoder.trainable_variables
    optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables))
    return loss


print(decoder.output_shape, [float(step(tf.ones((2, 4, 4, 1)))) for _ in range(3)])
