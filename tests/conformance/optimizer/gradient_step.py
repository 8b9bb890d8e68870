# A training step of a linear model.
import tensorflow as tf

w = tf.Variable([[1.0], [2.0]])
b = tf.Variable([0.5])


@tf.function
def f(x, y):
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(tf.square(tf.matmul(x, w) + b - y))
    dw, db = tape.gradient(loss, [w, b])
    w.assign_sub(0.125 * dw)
    b.assign_sub(0.125 * db)
    return loss


for _ in range(2):
    print(f(tf.constant([[1.0, 0.0], [0.0, 1.0]]), tf.constant([[2.0], [1.0]])))
