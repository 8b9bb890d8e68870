# An index that is out of range fails while tracing if it is known, and else when the graph runs.
import tensorflow as tf

values = tf.constant([1, 2, 3])
readers = {
    "index": lambda i: values[i],
    "gather": lambda i: tf.gather(values, i),
    "gather_nd": lambda i: tf.gather_nd(values, [i]),
    "slice": lambda i: values[i:],
    "one_hot": lambda i: tf.one_hot(i, 3),
    "scatter": lambda i: tf.tensor_scatter_nd_add(values, [[i]], [1]),
}
for name, read in readers.items():
    for index in (3, tf.constant(3), -1):
        try:
            print(name, tf.function(read, autograph=False)(index).numpy())
        except Exception as error:
            print(name, type(error).__name__)
