import tempfile

import tensorflow as tf


class Sampler(tf.Module):
    def __init__(self):
        self.generator = tf.random.Generator.from_seed(7)
        self.seen = None

    @tf.function(input_signature=[tf.TensorSpec([], tf.int32)])
    def draw(self, n):
        if self.seen is None:
            self.seen = tf.Variable(0)
        self.seen.assign_add(n)
        return self.generator.uniform([n], maxval=100, dtype=tf.int32)

    @tf.function(input_signature=[tf.TensorSpec([], tf.int64)])
    def sum_of_squares(self, n):
        squares = tf.data.Dataset.range(n).map(lambda i: i * i)
        return squares.reduce(tf.constant(0, tf.int64), lambda total, i: total + i)


folder = tempfile.mkdtemp()
sampler = Sampler()
tf.saved_model.save(sampler, folder)
first, second = tf.saved_model.load(folder), tf.saved_model.load(folder)
print(first.draw(2).numpy(), first.draw(3).numpy(), second.draw(2).numpy(), sampler.draw(2).numpy())
print(int(first.seen), int(second.seen), int(sampler.seen), first.sum_of_squares(4))
