import tempfile

import tensorflow as tf


@tf.custom_gradient
def rounded(x):
    return tf.round(x), lambda upstream: upstream


@tf.function
def power(x, n):
    result = tf.ones_like(x)
    for _ in tf.range(n):
        result = result * x if result < 100 else result
    return result


root = tf.train.Checkpoint(scale=tf.Variable(2.0))


@tf.function(input_signature=[tf.TensorSpec([]), tf.TensorSpec([], tf.int32)])
def slope(x, n):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = power(x * root.scale, n)
    return tape.gradient(y, x)


root.slope = slope
root.rounded = tf.function(lambda x: rounded(x) * 3, input_signature=[tf.TensorSpec([])])
root.pick = tf.function(
    lambda i: tf.switch_case(i, [lambda: root.scale + 1, lambda: tf.constant(-1.0)]),
    input_signature=[tf.TensorSpec([], tf.int32)],
)
root.squares = tf.function(
    lambda x: tf.map_fn(tf.square, x), input_signature=[tf.TensorSpec([None], tf.float64)]
)
folder = tempfile.mkdtemp()
tf.saved_model.save(root, folder)
loaded = tf.saved_model.load(folder)
print(loaded.slope(1.5, 3), loaded.rounded(1.4), loaded.pick(0), loaded.pick(5), sep="\n")
print(loaded.squares([1.0, 2.5]))
