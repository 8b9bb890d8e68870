# The gradient of dropout uses the forward pass's mask.
import tensorflow as tf

tf.random.set_seed(5)
x = tf.Variable(tf.ones(8))
@tf.function
def f():
    return tf.nn.dropout(x, 0.5, seed=1)
for _ in range(2):
    with tf.GradientTape() as tape:
        y = f()
    print(y.numpy(), tape.gradient(y, x).numpy())
