# A skip connection joins a downsampled and upsampled image.
# tolerance: 1e-4
import keras
import tensorflow as tf
from keras import layers

keras.utils.set_random_seed(37)
image = keras.Input((None, None, 1), name="image")
skip = layers.Conv2D(2, 3, padding="same", activation="relu")(image)
x = layers.UpSampling2D(2)(layers.MaxPooling2D(2)(skip))
model = keras.Model(image, layers.Conv2D(1, 1)(layers.Concatenate()([x, skip])))
model.summary()
print(tf.function(model)(tf.random.uniform((1, 4, 2, 1)))[0, ..., 0])
