import tensorflow as tf
from tensorflow import keras

half = keras.initializers.Constant(0.5)
model = keras.Sequential([
    keras.Input([2]),
    keras.layers.Dense(4, "relu", kernel_initializer=half),
    keras.layers.Dense(1, kernel_initializer=half),
])
optimizer = keras.optimizers.SGD(0.01)

@tf.function
def train_step(x, y):
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean((model(x) - y) ** 2)
    weights = model.trainable_variables
    gradients = tape.gradient(loss, weights)
    optimizer.apply_gradients(zip(gradients, weights))
    return loss

x = tf.constant([[1.0, 2.0], [3.0, 1.0]])
y = tf.constant([[1.0], [2.0]])
for step in range(4):
    print(f"step {step}: loss {train_step(x, y):.3f}")
