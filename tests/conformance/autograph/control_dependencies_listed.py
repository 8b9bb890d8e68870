# Explicit control dependencies, groups and devices.
import tensorflow as tf

v = tf.Variable(1.0)
@tf.function
def f(x):
    check = tf.debugging.Assert(x > 0, [x])
    with tf.control_dependencies([check]):
        y = tf.identity(x)
    with tf.control_dependencies([v.assign_add(y)]), tf.device("/CPU:0"):
        return y * 2
print(f(tf.constant(2.0)), v.numpy())
for op in f.get_concrete_function(tf.constant(2.0)).graph.get_operations():
    if op.name.startswith(("Identity", "mul")):
        print(op.name, sorted(c.name for c in op.control_inputs))
