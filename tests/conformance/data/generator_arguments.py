# from_generator with arguments, dicts, old-style types, and elements that do not fit.
import numpy as np
import tensorflow as tf

def count(stop, label):
    for i in range(stop):
        yield {"id": i, "label": label, "row": np.ones(2) * i}


signature = {
    "id": tf.TensorSpec((), tf.int64),
    "label": tf.TensorSpec((), tf.string),
    "row": tf.TensorSpec((2,), tf.float32),
}
dataset = tf.data.Dataset.from_generator(count, args=(3, "x"), output_signature=signature)
print(dataset)
for batch in dataset.batch(2).as_numpy_iterator():
    print(batch)
old = tf.data.Dataset.from_generator(lambda: iter([1, 2.9]), tf.int32, [])
print(old.element_spec, [int(x) for x in old.repeat(2)])
bad = tf.data.Dataset.from_generator(lambda: [[1, 2]], output_signature=tf.TensorSpec([3], tf.int32))
try:
    list(bad.as_numpy_iterator())
except tf.errors.InvalidArgumentError:
    print("wrong shape")
try:
    len(dataset)
except TypeError as error:
    print(error)
