# A variable that is first made in the body of a loop over a dataset.
import tensorflow as tf

class Summer(tf.Module):
    def __init__(self):
        self.total = None

    def add(self, x):
        if self.total is None:
            self.total = tf.Variable(0, dtype=tf.int64)
        self.total.assign_add(x)

    @tf.function
    def __call__(self, dataset):
        for x in dataset:
            print("tracing")
            self.add(x)
        return self.total


summer = Summer()
print(summer(tf.data.Dataset.range(4)), summer(tf.data.Dataset.range(3)))
