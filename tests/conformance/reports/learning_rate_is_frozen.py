# A Python learning rate is frozen, and a variable is not.
import tensorflow as tf

w, rate, live = tf.Variable(8.0), 0.5, tf.Variable(0.5)
@tf.function
def step():
    with tf.GradientTape() as tape:
        loss = w * w / 2
    g = tape.gradient(loss, w)
    return rate * g, live * g
for _ in range(3):
    print([float(t) for t in step()])
    rate /= 2
    live.assign(rate)
