# Building and comparing strings in a graph.
import tensorflow as tf

@tf.function
def fizzbuzz(n):
    text = tf.constant("")
    for i in tf.range(1, n + 1):
        word = "Fizz" if i % 3 == 0 else tf.strings.as_string(i)
        text = tf.strings.join([text, word], " ")
    return tf.strings.strip(text)


@tf.function
def parse(line):
    fields = tf.strings.split(line, ",")
    return fields[0] == "cat", tf.strings.to_number(fields[1:]), tf.strings.upper(fields[0] + "!")


print(fizzbuzz(6), fizzbuzz(tf.constant(2)).numpy().decode())
print(parse(tf.constant("cat,1.5,2")))
print(tf.strings.bytes_split("abc"), tf.strings.unicode_split("añb", "UTF-8"), tf.strings.split("a  b"))
print(tf.strings.split("a,,b", ",", maxsplit=1), tf.constant(["é", "b"]), tf.unique(["a", "b", "a"]))
print([op.name for op in fizzbuzz.get_concrete_function(2).graph.get_operations()][-3:])
