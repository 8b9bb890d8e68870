# Assigning to variables, and what they refuse.
import tensorflow as tf

v = tf.Variable([[1, 2], [3, 4]], name="grid")
print(v.assign_add([[1, 1], [1, 1]]), v[0, 1].assign(9), v[:, 0], sep="\n")
print(tf.Variable("text").assign("other"), tf.Variable(v).name, tf.Variable(True), v.shape.rank)
growing = tf.Variable([1.0], shape=tf.TensorShape([None]))
growing.assign(tf.concat([growing, [2.0]], 0))
print(growing, tf.shape(growing), tf.reshape(v, [-1]), tf.stack([v, v]).shape, tf.zeros_like(growing))
for attempt in (
    lambda: v.assign([1, 2]),
    lambda: v.assign(tf.ones([2, 2])),
    lambda: v.assign_add([1, 2, 3]),
    lambda: v[0].assign([1, 2, 3]),
    lambda: v[0].assign(5),
    lambda: v[0][0].assign(1),
    lambda: (v + 1).assign(1),
    lambda: v.scatter_nd_add([[0, 0], [0, 0]], [1, 2]),
):
    try:
        print(attempt().numpy().tolist())
    except Exception as error:
        print(type(error).__name__)
