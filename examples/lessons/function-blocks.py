import tensorflow as tf
from tracelab import blocks

x = blocks.FunctionBlock(name="x")
square = blocks.FunctionBlock(tf.square, name="square")
triple = blocks.FunctionBlock(lambda v: 3 * v, name="triple")
total = blocks.Add()
for branch in (square, triple):
    x.link_forward(branch)
    branch.link_forward(total)

x.transform([1.0, 2.0])
print(total.wait_for_transformed_tensor())
total.differentiate()
print(x.wait_for_total_first_derivative_tensor_array()[0])
