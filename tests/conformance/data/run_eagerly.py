# With run_functions_eagerly, a loop over a dataset runs in Python, but a map is still traced.
import tensorflow as tf

tf.config.run_functions_eagerly(True)


@tf.function
def show(dataset):
    for x in dataset:
        print(x.numpy())


show(tf.data.Dataset.range(2).map(lambda x: (print(tf.executing_eagerly()), x + 1)[1]))
tf.config.run_functions_eagerly(False)


@tf.function(autograph=False)
def endless(dataset):
    for x in dataset:
        pass


try:
    endless(tf.data.Dataset.range(2))
except Exception as error:
    print(type(error).__name__)
