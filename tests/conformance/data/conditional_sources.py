# Datasets pass through conditionals and loops.
import numpy as np
import tensorflow as tf

@tf.function
def choose(flag):
    if flag:
        dataset = tf.data.Dataset.range(3)
    else:
        dataset = tf.data.Dataset.range(10, 12)
    return dataset.reduce(np.int64(0), lambda a, b: a + b)


@tf.function
def epochs(dataset, count):
    for epoch in tf.range(count):
        for step, x in enumerate(dataset):
            if step % 2 == 0:
                tf.print("epoch", epoch, "step", step, x)


print(choose(tf.constant(True)), choose(tf.constant(False)))
epochs(tf.data.Dataset.from_tensor_slices(["a", "b", "c"]), 2)
print(tf.nest.flatten(tf.data.Dataset.range(2), expand_composites=True)[0].dtype)
optional = tf.experimental.Optional.from_value((1, "a"))
print(optional.has_value(), optional.get_value(), optional.element_spec)
