# A target network copies the weights of the one that learns.
# tolerance: 1e-4
import keras
import tensorflow as tf

keras.utils.set_random_seed(2)
inputs = keras.layers.Input(shape=(3,))
hidden = keras.layers.Dense(5, activation="relu", kernel_initializer="he_uniform")(inputs)
model = keras.Model(inputs=inputs, outputs=keras.layers.Dense(2, activation="linear")(hidden))
target = keras.models.clone_model(model)
target.set_weights(model.get_weights())
optimizer, huber = keras.optimizers.Adam(learning_rate=0.05, clipnorm=1.0), keras.losses.Huber()


@tf.function
def learn(states, actions, rewards):
    wanted = rewards + 0.9 * tf.reduce_max(target(states), axis=1)
    with tf.GradientTape() as tape:
        loss = huber(wanted, tf.reduce_sum(model(states) * tf.one_hot(actions, 2), axis=1))
    optimizer.apply_gradients(zip(tape.gradient(loss, model.trainable_variables), model.trainable_variables))
    return loss


for _ in range(3):
    print(learn(tf.eye(3), tf.constant([0, 1, 0]), tf.constant([1.0, 0.0, -1.0])).numpy())
