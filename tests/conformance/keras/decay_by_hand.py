# The learning rate is halved from inside the graph.
# tolerance: 1e-5
import keras
import tensorflow as tf

optimizer = keras.optimizers.Adagrad(learning_rate=1.0)
w = tf.Variable([2.0])


@tf.function
def step():
    optimizer.apply_gradients([(w * 2, w)])
    if optimizer.iterations % 2 == 0:
        optimizer.learning_rate.assign(optimizer.learning_rate / 2)


for _ in range(4):
    step()
    print(f"{optimizer.learning_rate.numpy():.3f}", w.numpy())
