# Python string methods in a map, through tf.py_function.
import tensorflow as tf

def title(text):
    words = text.numpy().decode().split()
    return " ".join(word.capitalize() for word in words), len(words)


lines = tf.data.Dataset.from_tensor_slices(["hello there", "a b c"])
titled = lines.map(lambda line: tf.py_function(title, [line], (tf.string, tf.int32)))
print(titled.element_spec)
for text, count in titled:
    print(text, count)
print(tf.function(lambda: titled.reduce(0, lambda n, e: n + e[1]))())
