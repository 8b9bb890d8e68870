# Characters to numbers and back, by decoding and gathering.
import tensorflow as tf

alphabet = tf.strings.bytes_split("abcdefghijklmnopqrstuvwxyz")


@tf.function
def shift(text, key):
    codes = tf.strings.unicode_decode(text, "UTF-8") - ord("a")
    letters = tf.gather(tf.roll(alphabet, -key, 0), tf.maximum(codes, 0))
    return tf.strings.reduce_join(tf.where(codes < 0, " ", letters))


secret = shift(tf.constant("trace me"), 3)
print(secret, shift(secret, -3), tf.io.decode_raw("ab", tf.uint8))
print(tf.strings.reduce_join(tf.reverse(tf.strings.bytes_split("level"), [0])) == "level")
