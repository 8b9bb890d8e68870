# A whole epoch over a dataset runs in one graph.
# tolerance: 1e-4
import keras
import numpy as np
import tensorflow as tf

keras.utils.set_random_seed(4)
x = np.random.randn(12, 2).astype(np.float32)
y = x @ np.array([[2.0], [-1.0]], np.float32) + 0.5
data = tf.data.Dataset.from_tensor_slices((x, y)).batch(5)
model = keras.Sequential([keras.layers.InputLayer(shape=(2,)), keras.layers.Dense(1)])
optimizer = keras.optimizers.SGD(0.1, momentum=0.5)
mean = keras.metrics.Mean()


@tf.function
def epoch():
    for features, targets in data:
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(keras.losses.mean_squared_error(targets, model(features)))
        optimizer.apply_gradients(zip(tape.gradient(loss, model.trainable_weights), model.trainable_weights))
        mean.update_state(loss)


for n in range(3):
    mean.reset_state()
    epoch()
    print(f"epoch {n}: {mean.result():.4f}", optimizer.iterations.numpy())
print(model.get_weights())
