# A tanh cell run over a sequence, with its gradient.
# tolerance: 1e-5
import tensorflow as tf

wx = tf.Variable([[0.5, -0.3], [0.1, 0.8]])
wh = tf.Variable([[0.2, 0.4], [-0.6, 0.1]])

@tf.function
def run(sequence):
    h = tf.zeros((1, 2))
    for x in sequence:
        h = tf.tanh(x[None] @ wx + h @ wh)
    return h

with tf.GradientTape() as tape:
    loss = tf.nn.l2_loss(run(tf.constant([[1.0, 0.0], [0.5, -1.0], [2.0, 1.0]])))
print(loss, *tape.gradient(loss, [wx, wh]), sep="\n")
