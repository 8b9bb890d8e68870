"""Trains a network with two branches, and checks its derivatives against a tape's."""

import tensorflow as tf
from tracelab import blocks

tf.random.set_seed(7)
x = tf.reshape(tf.linspace(-1.0, 1.0, 32), [32, 1])
y = tf.sin(3.0 * x) + 0.5 * x

# A curved branch and a straight one take the same input, and their outputs are added.
hidden, shift, readout = blocks.Linear(1, 8), blocks.Bias(8), blocks.Linear(8, 1)
tanh = blocks.FunctionBlock(
    tf.tanh, derivative=lambda upstream, output, _: [upstream * (1.0 - output**2)]
)
curved = blocks.Sequential(hidden, shift, tanh, readout)
straight = blocks.Linear(1, 1, name="straight")

inputs = blocks.FunctionBlock(name="inputs")
targets = blocks.FunctionBlock(name="targets")
total = blocks.Add()
cost = blocks.MeanSquaredError()
for branch in (curved, straight):
    branch.link_backward(inputs)
    branch.link_forward(total)
total.link_forward(cost)
targets.link_forward(cost)


def forward_and_back() -> float:
    inputs.transform(x)
    targets.transform(y)
    cost.differentiate()
    return float(cost.wait_for_transformed_tensor())


print(f"loss before training: {forward_and_back():.4f}")

pairs = curved.get_variable_derivatives() + straight.get_variable_derivatives()
pairs.append((inputs.wait_for_total_first_derivative_tensor_array()[0], x))
with tf.GradientTape() as tape:
    tape.watch(x)
    prediction = tf.tanh(x @ hidden.weights + shift.weights) @ readout.weights
    loss = tf.reduce_mean((prediction + x @ straight.weights - y) ** 2)
from_tape = tape.gradient(loss, [source for _, source in pairs])
gap = max(float(tf.reduce_max(tf.abs(ours - its))) for (ours, _), its in zip(pairs, from_tape))
print(f"largest gap to the tape, over {len(pairs)} derivatives: {gap:.1e}")

for _ in range(1000):
    curved.gradient_descent(0.1)
    straight.gradient_descent(0.1)
    trained = forward_and_back()
print(f"loss after training: {trained:.4f}")
