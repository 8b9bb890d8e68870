# Gradients of masked attention with einsum and layer normalization.
# tolerance: 1e-4
import tensorflow as tf

def loss(q, k):
    scores = tf.einsum("bid,bjd->bij", q, k) / tf.sqrt(2.0)
    scores += (1 - tf.linalg.band_part(tf.ones([3, 3]), -1, 0)) * -1e9
    out = tf.nn.softmax(scores) @ k
    mean, variance = tf.nn.moments(out, [1], keepdims=True)
    return tf.reduce_sum(((out - mean) * tf.math.rsqrt(variance + 0.1))[:, -1])
def grads(q, k):
    with tf.GradientTape() as tape:
        tape.watch([q, k])
        y = loss(q, k)
    return tape.gradient(y, (q, k))
q = tf.reshape(tf.sin(tf.range(6.0)), [1, 3, 2])
for f in (grads, tf.function(grads)):
    print([g.numpy().ravel().tolist() for g in f(q, tf.cos(q * 3))])
