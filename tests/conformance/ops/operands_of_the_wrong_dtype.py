import tensorflow as tf

mask = tf.constant([True, False, True])
x = tf.constant([2.5, 3.0, 0.5])
whole = tf.constant([1, 0, 2])


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:
        return type(error).__name__


for product in (
    lambda: mask * mask,
    lambda: x * mask,
    lambda: mask * whole,
    lambda: mask * 2.0,
    lambda: 2.0 * mask,
    lambda: tf.multiply(x, mask),
):
    print(outcome(product), outcome(tf.function(product)))
graph = tf.function(lambda a, b: a * b).get_concrete_function(x, mask).graph
print([op.name for op in graph.get_operations()])

# Eagerly, the type of the error depends on the op's other inputs.
for mistake in (
    lambda: tf.reduce_any(whole, 0),
    lambda: tf.reduce_any(whole, [0]),
    lambda: tf.where(x, whole, 1),
    lambda: tf.where(x, whole, [1, 2, 3]),
    lambda: tf.where(x, "yes", "no"),
):
    print(outcome(mistake))

unstack = lambda rows: tf.TensorArray(tf.int32, 3).unstack(rows).read(0)
print(outcome(unstack, whole[0]), outcome(tf.function(unstack), whole[0]))
