# Numbers to text and back.
import tensorflow as tf

print(tf.strings.as_string([1.5, 22.126], precision=2), tf.as_string([7, 42], width=4, fill="0"))
print(tf.strings.as_string(True), tf.strings.as_string(1e-5, scientific=True))
print(tf.strings.to_number(["1e3", " -2.5"]), tf.strings.to_number("12", tf.int64))
print(tf.strings.join(["id", tf.as_string(tf.range(3))], "-"), tf.constant("a") + "b")
print(tf.strings.reduce_join([["a", "b"], ["c", "d"]], axis=0, separator="+"))
print(tf.strings.format("{} and {}", (tf.range(10), tf.eye(2))))
print(tf.strings.length("héllo"), tf.strings.length("héllo", unit="UTF8_CHAR"))
print(tf.strings.substr(["hello", "world"], -3, 2), tf.strings.unicode_decode("hé", "UTF-8"))
try:
    tf.strings.to_number("x")
except tf.errors.InvalidArgumentError:
    print("not a number")
