# Conditions on string tensors, and loops over them.
import tensorflow as tf

@tf.function
def count(words, wanted):
    n, text = 0, ""
    for word in words:
        if word == wanted:
            n += 1
        else:
            text = text + word + " "
    return n, text
print(count(tf.constant(["a", "b", "a", "c"]), "a"))
@tf.function
def truthy(word):
    return 1 if word else 0
try:
    print(truthy(tf.constant("x")))
except Exception as e:
    print(type(e).__name__)
