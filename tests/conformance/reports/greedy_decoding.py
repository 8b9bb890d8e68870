# Greedy decoding stops at an end token.
import tensorflow as tf

table = tf.constant([[0.0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]])
@tf.function
def decode(token, end=2):
    out = tf.TensorArray(tf.int64, 0, dynamic_size=True)
    while token != end and out.size() < 10:
        token = tf.argmax(table[token])
        out = out.write(out.size(), token)
    return out.stack()
print(decode(tf.constant(0, tf.int64)), decode(tf.constant(3, tf.int64), end=9))
