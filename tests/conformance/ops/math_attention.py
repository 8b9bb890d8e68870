# Scaled dot-product attention with a causal mask.
# tolerance: 1e-5
import tensorflow as tf

@tf.function
def attend(q, k, v):
    scores = tf.matmul(q, k, transpose_b=True) / tf.math.sqrt(tf.cast(tf.shape(k)[-1], tf.float32))
    size = tf.shape(q)[-2]
    mask = 1 - tf.linalg.band_part(tf.ones((size, size)), -1, 0)
    weights = tf.nn.softmax(scores + mask * -1e9, axis=-1)
    return weights @ v, weights

x = tf.reshape(tf.sin(tf.range(24.0)), (2, 3, 4))
out, weights = attend(x, x * 0.5, x + 1)
print(out.shape, weights[0].numpy(), out[1, 2].numpy())
