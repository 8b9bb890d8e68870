# The ops of one step of plain gradient descent.
import tensorflow as tf

w = tf.Variable([1.0, 2.0])
optimizer = tf.keras.optimizers.SGD(0.1)
optimizer.build([w])
loss = tf.keras.losses.MeanSquaredError()


@tf.function
def update(gradient):
    optimizer.apply_gradients([(gradient, w)])
    return loss(gradient, w)


for op in update.get_concrete_function(tf.ones(2)).graph.get_operations():
    print(op.name, op.type)
