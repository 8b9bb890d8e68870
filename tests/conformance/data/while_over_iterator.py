# Reading an iterator in a while loop, until it is empty.
import tensorflow as tf

@tf.function
def count_pairs(dataset):
    iterator = iter(dataset)
    pairs = 0
    more = True
    while tf.constant(more):
        first, second = iterator.get_next_as_optional(), iterator.get_next_as_optional()
        more = second.has_value()
        if more:
            tf.print(first.get_value(), second.get_value())
            pairs += 1
    return pairs


@tf.function
def partial(iterator, limit):
    taken = tf.TensorArray(tf.int64, 0, dynamic_size=True)
    for x in iterator:
        taken = taken.write(taken.size(), x)
        if taken.size() == limit:
            break
    return taken.stack()


iterator = iter(tf.data.Dataset.range(7))
print([partial(iterator, tf.constant(3)).numpy().tolist() for _ in range(3)])
try:
    print(count_pairs(tf.data.Dataset.range(5)))
except Exception as error:
    print(type(error).__name__)
