# The gradient of a loss with respect to an image.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(2)
model = keras.Sequential(
    [keras.Input((5, 5, 1)), keras.layers.Conv2D(2, 2, activation="relu"), keras.layers.AveragePooling2D(2), keras.layers.GlobalAveragePooling2D(), keras.layers.Dense(3, "softmax")]
)
model.trainable = False


@tf.function
def pattern(image, label):
    with tf.GradientTape() as tape:
        tape.watch(image)
        loss = keras.losses.CategoricalCrossentropy()(label, model(image))
    return tf.sign(tape.gradient(loss, image))


print(pattern(tf.random.uniform((1, 5, 5, 1)), tf.one_hot([1], 3))[0, ..., 0], model.trainable_variables)
