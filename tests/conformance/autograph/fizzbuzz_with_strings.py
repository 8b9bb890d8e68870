# FizzBuzz as a graph loop whose branches build strings.
import tensorflow as tf

@tf.function
def fizzbuzz(n):
    for i in tf.range(1, n + 1):
        text = tf.constant("")
        if i % 3 == 0:
            text += "fizz"
        if i % 5 == 0:
            text += "buzz"
        if tf.strings.length(text) == 0:
            text = tf.strings.as_string(i)
        tf.print(text, end=" ")
    tf.print()
fizzbuzz(tf.constant(15))
fizzbuzz(tf.constant(0))
print([op.type for op in fizzbuzz.get_concrete_function(tf.constant(1)).graph.get_operations()])
