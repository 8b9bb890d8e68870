# String tensors, bytes and numbers.
import tensorflow as tf

s = tf.constant(["Gray wolf", "Quick brown fox"])
print(s, tf.constant("🥳👍"), tf.strings.split(tf.constant("Gray wolf"), sep=" "))
print(tf.strings.to_number(tf.strings.split(tf.constant("1 10 100"), " ")))
print(tf.strings.bytes_split(tf.constant("Duck")), tf.io.decode_raw(tf.constant("Duck"), tf.uint8))
u = tf.constant("アヒル 🦆")
print(tf.strings.unicode_split(u, "UTF-8"), tf.strings.unicode_decode(u, "UTF-8"))
f16 = tf.cast(tf.constant([2.2, 3.3, 4.4], dtype=tf.float64), tf.float16)
print(f16, tf.cast(f16, tf.uint8))
