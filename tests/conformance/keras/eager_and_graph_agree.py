# The same seed gives the same training, eagerly and traced.
# tolerance: 1e-5
import keras
import numpy as np
import tensorflow as tf

def train(wrap):
    keras.utils.set_random_seed(4)
    model = keras.Sequential([keras.Input((3,)), keras.layers.Dense(4), keras.layers.Dropout(0.25), keras.layers.Dense(1)])
    optimizer = keras.optimizers.AdamW(0.05)

    @wrap
    def step():
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(model(tf.eye(3), training=True) ** 2)
        optimizer.apply_gradients(zip(tape.gradient(loss, model.trainable_variables), model.trainable_variables))
        return loss

    return [step().numpy() for _ in range(3)]


eager, traced = train(lambda f: f), train(tf.function)
print(eager, np.allclose(eager, traced))
