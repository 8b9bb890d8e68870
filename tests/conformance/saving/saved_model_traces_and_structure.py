import tempfile

import numpy as np
import tensorflow as tf

TABLE = tf.reshape(tf.range(200.0), [100, 2])


class Block(tf.Module):
    def __init__(self, value, name=None):
        super().__init__(name)
        with self.name_scope:
            self.bias = tf.Variable(value, name="bias", trainable=value > 1)

    @tf.function
    def __call__(self, x, training=False, *, mode="add"):
        x = x * 0.5 if training else x
        return x + self.bias if mode == "add" else x - self.bias


class Tower(tf.Module):
    def __init__(self):
        self.blocks = [Block(1.0, "first"), "gap", Block(2.0)]
        self.extras = {"count": tf.Variable(0), "pair": (tf.Variable("a"), 1)}
        self.offset = tf.constant([10.0, 20.0])
        self.growing = tf.Variable([1], shape=[None])

    @tf.function
    def run(self, x):
        self.extras["count"].assign_add(1)
        return {"out": [self.blocks[2](self.blocks[0](x)), None]}

    @tf.function(input_signature=[tf.TensorSpec([], tf.int32)])
    def row(self, index):
        return TABLE[index] + self.offset

    @tf.function
    def bump(self, variable, *amounts, **named):
        return variable.assign_add(tf.add_n([*amounts, *named.values()]))

    @tf.function
    def count(self):
        return self.extras["count"] + 0


tower = Tower()
x = tf.constant([4.0])
tower.run(x)
tower.run(tf.constant(1.0))
tower.blocks[0](x, True)
tower.blocks[0](x, mode="sub")
tower.bump(tf.Variable([0.0]), x, x, more=x)
tower.double = tf.function(lambda x: x * 2).get_concrete_function(tf.TensorSpec(None))

folder = tempfile.mkdtemp()
tf.saved_model.save(tower, folder)
loaded = tf.saved_model.load(folder)
print(list(loaded.signatures), loaded.blocks[1], loaded.blocks[0].bias, loaded.blocks[2].bias.trainable)
print(loaded.extras["pair"], loaded.growing.shape, hasattr(loaded, "offset"))
print(loaded.run(x), loaded.run(2.0), loaded.run(np.float32([1])), loaded.count(), sep="\n")
print(loaded.row(3), loaded.double(x), loaded.double(x=tf.ones([2])))
first = loaded.blocks[0]
print(first(x).numpy(), first(x, training=True).numpy(), first(x, False, mode="sub").numpy())
for trace in first.__call__.concrete_functions:
    print(trace.structured_input_signature)
try:
    first(x, True, mode="sub")
except ValueError as error:
    print("Could not find matching concrete function" in str(error))
target = tf.Variable([1.0])
print(loaded.bump(target, x, x, more=x), target.numpy())
print(loaded.run.get_concrete_function(tf.TensorSpec([1]))(x))

tf.config.run_functions_eagerly(True)
print(first(x), loaded.row(1))
tf.config.run_functions_eagerly(False)

# A loaded model can be part of another, which is saved in turn.
outer = tf.Module()
outer.inner = loaded
outer.run = tf.function(lambda x: loaded.run(x)["out"][0] * 10, input_signature=[tf.TensorSpec([1])])
tf.saved_model.save(outer, folder)
again = tf.saved_model.load(folder)
print(again.signatures["serving_default"](x), again.inner.count(), again.inner.row(0), loaded.count())
