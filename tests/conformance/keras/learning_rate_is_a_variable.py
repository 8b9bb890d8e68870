# A new learning rate reaches a traced step without a retrace.
# tolerance: 1e-5
import tensorflow as tf

optimizer = tf.keras.optimizers.SGD(learning_rate=0.5)
w = tf.Variable(8.0)


@tf.function
def step():
    print("tracing")
    optimizer.apply_gradients([(tf.identity(w), w)])
    tf.print("step", optimizer.iterations, "rate", optimizer.learning_rate)


step()
optimizer.learning_rate = 0.25
step()
optimizer.learning_rate.assign(optimizer.learning_rate * 0.5)
step()
print(w.numpy(), optimizer.learning_rate, int(optimizer.iterations))
