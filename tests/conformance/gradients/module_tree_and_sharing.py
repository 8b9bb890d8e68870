# Shared and cyclic submodules are listed once.
import tensorflow as tf

class Node(tf.Module):
    def __init__(self, name, *children):
        super().__init__(name=name)
        self.children = children
        with self.name_scope:
            self.value = tf.Variable(0.0, name="value")
leaf = Node("leaf")
root = Node("root", Node("left", leaf), Node("right", leaf))
leaf.parent = root
print([m.name for m in root.submodules], [v.name for v in root.variables])
del leaf.parent
print(len(leaf.variables), root.children[0].name)
try:
    tf.Module(name="not valid")
except ValueError as e:
    print(type(e).__name__)
