# A graph loop trains until the loss is small.
# tolerance: 1e-4
import tensorflow as tf

w = tf.Variable([4.0, -3.0])
optimizer = tf.keras.optimizers.Adam(0.5)
optimizer.build([w])


@tf.function
def minimize():
    loss = tf.constant(1e9)
    while loss > 0.5 and optimizer.iterations < 100:
        with tf.GradientTape() as tape:
            loss = tf.reduce_sum(w * w)
        optimizer.apply_gradients([(tape.gradient(loss, w), w)])
    return loss


print(minimize().numpy(), optimizer.iterations.numpy(), w.numpy())
