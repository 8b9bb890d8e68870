# break, continue and return in graph loops over datasets and iterators.
import tensorflow as tf

def until(source, limit):
    total = tf.constant(0, tf.int64)
    for x in source:
        if x % 2 == 0:
            continue
        if total > limit:
            break
        total += x
    return total


def first_large(source):
    for x in source:
        if x > 3:
            return x
    return tf.constant(-1, tf.int64)


numbers = tf.data.Dataset.range(100)
staged = tf.function(until)
iterator = iter(numbers)
print(staged(numbers, 10), staged(iterator, 10), next(iterator))
for source in (numbers, iterator):
    print([(op.name, op.type) for op in staged.get_concrete_function(source, 10).graph.get_operations()])
    try:
        print(tf.function(first_large)(source))
    except Exception as error:
        print(type(error).__name__)
