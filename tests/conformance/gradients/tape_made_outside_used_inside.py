# A tape cannot give gradients for work done outside it.
import tensorflow as tf

w = tf.Variable(2.0)
@tf.function
def apply(loss):
    with tf.GradientTape() as tape:
        pass
    return tape.gradient(loss, w)
print(apply(w * w))
with tf.GradientTape() as tape:
    w2 = w + 1
    w2 = tf.Variable(w2)
    y = w2 * w2
print(tape.gradient(y, [w, w2]))
