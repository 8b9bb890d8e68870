# The generated code of a while loop with a nested def and augmented assignment.
import tensorflow as tf

def countdown(n):
    def show(v):
        return v > 0 or v == -5
    while show(n):
        n -= 1
    return n
print(tf.autograph.to_code(countdown))
converted = tf.autograph.to_graph(countdown)
print(converted(3), converted(tf.constant(3)))
