# Two layers learn exclusive or.
# tolerance: 1e-3
import keras
import numpy as np
import tensorflow as tf

keras.utils.set_random_seed(1)
x = np.array([[0, 0], [0, 1], [1, 0], [1, 1]], dtype="float32")
y = np.array([0, 1, 1, 0], dtype="float32")
model = keras.Sequential([keras.layers.Dense(6, activation="tanh"), keras.layers.Dense(1, activation="sigmoid")])
loss_fn, optimizer = keras.losses.BinaryCrossentropy(), keras.optimizers.Adam(0.1)


@tf.function
def step():
    with tf.GradientTape() as tape:
        loss = loss_fn(y, model(x))
    optimizer.apply_gradients(zip(tape.gradient(loss, model.trainable_weights), model.trainable_weights))
    return loss


history = [step().numpy() for _ in range(40)]
print(np.round(history[::10], 3), model(x).numpy().round().ravel(), keras.metrics.binary_accuracy(y, model(x)))
