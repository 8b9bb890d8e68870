# A loop state as a NamedTuple with methods, in and out of a function.
from typing import NamedTuple
import tensorflow as tf


class State(NamedTuple):
  position: tf.Tensor
  velocity: tf.Tensor
  steps: int = 0

  def energy(self):
    return self.velocity ** 2 / 2


@tf.function
def advance(state: State, dt: float = 0.5) -> State:
  print("tracing", state.steps)
  return state._replace(position=state.position + dt * state.velocity, steps=state.steps + 1)


state = State(tf.constant(0.0), tf.constant(2.0))
for _ in range(3):
  state = advance(state)
print(state, state.energy())
c = advance.get_concrete_function(state)
print(c.structured_input_signature, c.output_dtypes, c.function_type.output, sep="\n")
