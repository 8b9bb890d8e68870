# Parsing lines of text into features.
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec([], tf.string)])
def parse(line):
    parts = tf.strings.split(tf.strings.strip(line), sep=";")
    label = tf.argmax(parts[-1] == ["no", "yes"], output_type=tf.int32)
    print(parts.shape, label.shape)
    return tf.strings.to_number(parts[:-1], tf.float64), label


print(parse(" 1.5;2;yes\n"), parse("-3e2;no"))
try:
    parse("a;no")
except tf.errors.InvalidArgumentError:
    print("bad number")
