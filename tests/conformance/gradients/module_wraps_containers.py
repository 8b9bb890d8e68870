# The lists and dicts of a tf.Module are wrapped, and stay shared.
import tensorflow as tf

m = tf.Module(name="holder")
items = [1]
m.items, m.table, m.pair = items, {"a": [2]}, (1, 2)
items.append(tf.Variable(1.0, name="late"))
m.items.append(3)
m.table["b"] = tf.Variable(2.0, name="b")
print(len(items), m.items[:1], m.table["a"], m.pair, type(m.items).__name__, isinstance(m.items, list))
print([v.name for v in m.variables], m.items == items, list(m.table))
class MLPBlock(tf.Module):
    @tf.Module.with_name_scope
    def __call__(self, x):
        if not hasattr(self, "w"):
            self.w = tf.Variable(tf.ones_initializer()([2, 2]), name="w")
        return x @ self.w
block = MLPBlock()
print(tf.function(block)(tf.ones([1, 2])), block.w.name, block.name)
