# A constraint is applied after each update.
# tolerance: 1e-5
import keras
import tensorflow as tf

layer = keras.layers.Dense(
    2, kernel_initializer="ones", kernel_constraint=keras.constraints.MaxNorm(1.0), bias_constraint="non_neg"
)
optimizer = keras.optimizers.SGD(1.0)


@tf.function
def step():
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(layer(tf.ones((1, 2))) * [1.5, -1.0])
    optimizer.apply_gradients(zip(tape.gradient(loss, layer.weights), layer.weights))


step()
print(layer.get_weights())
