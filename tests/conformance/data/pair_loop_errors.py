# Mistakes in the body of a loop over a dataset.
import tensorflow as tf

pairs = tf.data.Dataset.from_tensor_slices(([1, 2], [3.0, 4.0]))


def unpacks_three(dataset):
    for a, b, c in dataset:
        tf.print(a)


def mixes_dtypes(dataset):
    for a, b in dataset:
        tf.print(a + b)


def wants_numpy(dataset):
    for a, b in dataset:
        print(a.numpy())


def makes_a_list(dataset):
    return dataset.as_numpy_iterator()


for function in (unpacks_three, mixes_dtypes, wants_numpy, makes_a_list):
    for run in (function, tf.function(function)):
        try:
            run(pairs)
        except Exception as error:
            print(function.__name__, type(error).__name__)
