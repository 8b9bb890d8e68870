import sys
import tempfile

import tensorflow as tf


class Model(tf.Module):
    def __init__(self):
        self.factor = tf.Variable(1.5)
        self.embeddings = tf.Variable(tf.reshape(tf.range(6.0), [3, 2]))
        self.greeting = tf.Variable("Hello")

    @tf.function(input_signature=[tf.TensorSpec([])])
    def branch(self, x):
        if x > 0:
            tf.print("positive", x, output_stream=sys.stdout)
            return x * self.factor
        return -x

    @tf.function(input_signature=[tf.TensorSpec([]), tf.TensorSpec([], tf.int32)])
    def powers(self, x, n):
        history = tf.TensorArray(tf.float32, size=n)
        for i in tf.range(n):
            x = x * self.factor
            history = history.write(i, x)
        return history.stack()

    @tf.function(input_signature=[tf.TensorSpec([None], tf.int32)])
    def embed(self, ids):
        return tf.reduce_sum(tf.gather(self.embeddings, ids) ** 2)

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string)])
    def greet(self, names):
        return tf.strings.join([self.greeting, names], ", "), tf.strings.length(names)


with tempfile.TemporaryDirectory() as folder:
    tf.saved_model.save(Model(), folder)
    loaded = tf.saved_model.load(folder)

print(loaded.branch(2.0), loaded.branch(-2.0), loaded.powers(2.0, 3), loaded.greet(["Ada", ""]), sep="\n")
x = tf.constant(2.0)
for function in (loaded.branch, lambda x: loaded.powers(x, 3)):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = function(x)
    print([float(each) for each in tape.gradient(y, [x, loaded.factor])])
with tf.GradientTape() as tape:
    y = loaded.embed([2, 0, 2])
print(tf.convert_to_tensor(tape.gradient(y, loaded.embeddings)))


@tf.function
def total(n):
    result = 0.0
    for i in tf.range(n):
        result += tf.reduce_sum(loaded.powers(1.0, i))
    return result


print(total(tf.constant(4)))
