# An agent whose methods are wrapped in __init__, with NumPy inputs.
# tolerance: 1e-5
import numpy as np
import tensorflow as tf


class Agent:
  def __init__(self, actions):
    self.q = tf.Variable(tf.reshape(tf.range(4.0 * actions), [4, actions]))
    self.act = tf.function(self._act)
    self.learn = tf.function(self._learn, reduce_retracing=True)

  def _act(self, state, epsilon=0.0):
    print("tracing act", state.dtype.name, epsilon)
    return tf.argmax(tf.cast(state, tf.float32)[None] @ self.q, axis=1)[0]

  def _learn(self, states, rewards):
    print("tracing learn", states.shape, rewards.shape)
    with tf.GradientTape() as tape:
      loss = tf.reduce_mean((tf.reduce_max(states @ self.q, 1) - rewards) ** 2)
    self.q.assign_sub(0.001 * tape.gradient(loss, self.q))
    return loss


agent = Agent(2)
for episode in range(4):
  action = agent.act(np.ones(4) * (-1) ** episode, max(0.5, 1 - episode / 4))
  loss = agent.learn(np.ones((episode + 1, 4), np.float32), np.zeros(episode + 1, np.float32))
  print(int(action), f"{loss:.3f}")
print(agent.act.experimental_get_tracing_count(), agent.learn.experimental_get_tracing_count())
