# A dataset or iterator that a tf.function captures.
import tensorflow as tf

numbers = tf.data.Dataset.range(1, 4)
iterator = iter(numbers)


@tf.function
def pairs():
    for a in numbers:
        for b in numbers.take(a):
            tf.print(a, b, end="; ")
    tf.print()


@tf.function
def advance():
    tf.print("got", next(iterator))


@tf.function
def restart():
    tf.print("fresh", next(iter(numbers)))


pairs()
advance(), advance(), restart(), restart(), advance()
try:
    advance()
except tf.errors.OutOfRangeError:
    print("exhausted")
