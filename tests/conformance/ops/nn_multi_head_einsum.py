# Heads of attention by einsum, with gradients.
# tolerance: 1e-5
import tensorflow as tf

x = tf.reshape(tf.sin(tf.range(24.0)), (2, 3, 4))
w = tf.Variable(tf.reshape(tf.cos(tf.range(16.0)), (4, 2, 2)))

@tf.function(input_signature=[tf.TensorSpec([None, None, 4])])
def gradient(x):
    with tf.GradientTape() as tape:
        q = tf.einsum("btd,dhk->bthk", x, w)
        weights = tf.nn.softmax(tf.einsum("bqhk,bthk->bhqt", q, q))
        print(q.shape, weights.shape)
        out = tf.einsum("bhqt,bthk->bqhk", weights, q)
        loss = tf.reduce_mean(tf.nn.gelu(out, approximate=True))
    return tape.gradient(loss, w)

print(tf.reshape(gradient(x), [-1]))
