# A model returns two tensors, and a graph loop samples from it.
# tolerance: 1e-4
from typing import Tuple

from tensorflow.keras import layers

import tensorflow as tf

tf.keras.utils.set_random_seed(3)


class ActorCritic(tf.keras.Model):
    def __init__(self, num_actions: int, num_hidden_units: int):
        super().__init__()
        self.common = layers.Dense(num_hidden_units, activation="relu")
        self.actor = layers.Dense(num_actions)
        self.critic = layers.Dense(1)

    def call(self, inputs: tf.Tensor) -> Tuple[tf.Tensor, tf.Tensor]:
        x = self.common(inputs)
        return self.actor(x), self.critic(x)


model = ActorCritic(2, 4)


@tf.function
def episode(state, model, steps):
    values = tf.TensorArray(tf.float32, size=0, dynamic_size=True)
    for t in tf.range(steps):
        logits, value = model(tf.expand_dims(state, 0))
        state += tf.cast(tf.argmax(logits[0]), tf.float32) - 0.25
        values = values.write(t, tf.squeeze(value))
    return values.stack()


print(episode(tf.constant([0.5, -0.5]), model, 3))
print(tf.keras.losses.Huber(reduction=tf.keras.losses.Reduction.SUM)([[1.0], [3.0]], [[0.5], [0.0]]))
