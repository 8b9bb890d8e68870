# A pipeline that is built inside a tf.function is part of its graph.
import tensorflow as tf

@tf.function
def run(values, count):
    dataset = tf.data.Dataset.from_tensor_slices(values).map(lambda x: x + 1).repeat(count)
    dataset = dataset.shuffle(3, seed=7).cache().batch(2).prefetch(1)
    iterator = iter(dataset.enumerate())
    return next(iterator), iterator.get_next()


arguments = tf.constant([1, 2, 3]), tf.constant(2, tf.int64)
print(run(*arguments))
print(run(*arguments))
for op in run.get_concrete_function(*arguments).graph.get_operations():
    print(op.name, op.type, [str(x.shape) for x in op.outputs])
