# Softmax regression trained in a graph.
# tolerance: 1e-5
import tensorflow as tf

x = tf.constant([[0.0, 1.0], [1.0, 0.0], [1.0, 1.0], [-1.0, 0.5]])
y = tf.constant([0, 1, 2, 0])
w, b = tf.Variable(tf.zeros((2, 3))), tf.Variable(tf.zeros(3))

@tf.function
def step():
    with tf.GradientTape() as tape:
        logits = tf.nn.bias_add(x @ w, b)
        loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(labels=y, logits=logits))
        loss += 0.01 * tf.nn.l2_loss(w)
    for variable, gradient in zip((w, b), tape.gradient(loss, (w, b))):
        variable.assign_sub(0.5 * gradient)
    return loss

for i in range(30):
    loss = step()
    if i % 10 == 0:
        print(f"{i} {loss:.4f}")
print(w.numpy(), tf.argmax(x @ w + b, 1).numpy())
