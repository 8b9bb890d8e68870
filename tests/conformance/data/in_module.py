# A module keeps a dataset's iterator, and a function returns one.
import tensorflow as tf

class Feeder(tf.Module):
    def __init__(self, data):
        self.dataset = tf.data.Dataset.from_tensor_slices(data).repeat()
        self.iterator = iter(self.dataset)
        self.total = tf.Variable(0)

    @tf.function
    def __call__(self):
        return self.total.assign_add(next(self.iterator))


feeder = Feeder([1, 10, 100])
print([feeder().numpy().item() for _ in range(5)], len(feeder.variables))


@tf.function
def make(limit):
    return iter(tf.data.Dataset.range(limit).map(lambda x: x * limit))


print([int(x) for x in make(tf.constant(3, tf.int64))])
concrete = feeder.__call__.get_concrete_function()
print([x.dtype.name for x in concrete.captured_inputs], concrete.structured_outputs)
