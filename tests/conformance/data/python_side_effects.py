# Python in a map or a dataset loop runs once; a Python iterator is used up by tracing.
import tensorflow as tf

log = []


def note(x):
    log.append(x)
    return x


dataset = tf.data.Dataset.range(3).map(note)
print([int(x) for x in dataset], log)


@tf.function
def consume(iterator):
    tf.print("Value:", next(iterator))


python_iterator = iter([1, 2, 3])
tf_iterator = iter(tf.data.Dataset.from_tensor_slices([1, 2, 3]))
for iterator in (python_iterator, python_iterator, tf_iterator, tf_iterator):
    consume(iterator)


@tf.function
def leak(data):
    items = []
    for x in data:
        items.append(x)
    return items


try:
    leak(dataset)
except Exception as error:
    print(type(error).__name__)
