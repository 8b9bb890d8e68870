# len, any, all, abs, map, filter and next on datasets in a tf.function.
import tensorflow as tf

@tf.function
def summary(dataset):
    positive = dataset.map(lambda x: x > 0)
    total = tf.constant(0)
    for x in abs(dataset):
        total += x
    return len(dataset), any(positive), all(positive), total


@tf.function
def transformed(dataset):
    for x in map(lambda v: v * 10, filter(lambda v: v != 0, dataset)):
        tf.print(x)


@tf.function
def next_or_default(iterator):
    optional = iterator.get_next_as_optional()
    return optional.get_value() if optional.has_value() else -9


@tf.function
def with_default(iterator):
    return next(iterator, -7)


numbers = tf.data.Dataset.from_tensor_slices([-2, 0, 3])
print([x.numpy().item() for x in summary(numbers)])
transformed(numbers)
iterator = iter(numbers)
print([int(next_or_default(iterator)) for _ in range(4)])
print(next(iterator, "done"))
try:
    print(with_default(iterator))
except Exception as error:
    print(type(error).__name__)
