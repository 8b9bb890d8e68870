# A small convolutional network takes training steps.
# tolerance: 1e-4
import numpy as np
import tensorflow as tf
from tensorflow import keras
from tensorflow.keras.layers import Conv2D, Dense, Flatten, MaxPooling2D

keras.utils.set_random_seed(1)
model = keras.Sequential([Conv2D(4, 3, activation="relu", padding="same"), MaxPooling2D(), Flatten(), Dense(3)])
loss_fn = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
optimizer = keras.optimizers.Adam(0.01)
accuracy = keras.metrics.SparseCategoricalAccuracy()
images, labels = np.random.rand(6, 6, 6, 1).astype("float32"), np.arange(6) % 3


@tf.function
def train_step(x, y):
    print("tracing")
    with tf.GradientTape() as tape:
        logits = model(x, training=True)
        loss = loss_fn(y, logits)
    optimizer.apply_gradients(zip(tape.gradient(loss, model.trainable_variables), model.trainable_variables))
    accuracy.update_state(y, logits)
    return loss


for _ in range(4):
    print(float(train_step(images, labels)), float(accuracy.result()))
model.summary()
