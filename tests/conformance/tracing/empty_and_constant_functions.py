# Functions with nothing in them, and results that are inputs or captures.
import tensorflow as tf

k = tf.constant([1, 2])
v = tf.Variable(1.0)
bodies = {
    "nothing": lambda a: None,
    "same": lambda b: b,
    "twice": lambda c: (c, c),
    "capture": lambda d: k,
    "variable": lambda e: v,
    "update": lambda f: (v.assign(f), v),
    "python": lambda g: [1, "s", 2.0],
}
for name, body in bodies.items():
  concrete = tf.function(body).get_concrete_function(tf.constant(5.0))
  names = [op.type for op in concrete.graph.get_operations()]
  print(name, names, concrete(tf.constant(7.0)))
