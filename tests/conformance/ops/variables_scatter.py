# Scattered updates of a variable.
import tensorflow as tf

table = tf.Variable(tf.ones([4, 2]))
rows = tf.IndexedSlices(tf.constant([[1.0, 2.0], [3.0, 4.0]]), tf.constant([3, 0]))


def update():
    table.scatter_add(rows)
    table.scatter_mul(rows)
    table.scatter_nd_sub([[1, 1]], [5.0])
    table[2, :].assign([7.0, 8.0])
    table.scatter_max(rows)
    return table.sparse_read([0, 1]), table.gather_nd([[3, 1]])


for run in (update, tf.function(update)):
    print(*run())
    print(table.numpy().tolist())
print([op.type for op in tf.function(update).get_concrete_function().graph.get_operations()])
print(table.scatter_update(rows))
for attempt in (lambda: table.scatter_add([1.0]), lambda: table.scatter_nd_update([[9, 0]], [1.0])):
    try:
        attempt()
    except Exception as error:
        print(type(error).__name__)
try:
    table[0] = 1.0
except TypeError as error:
    print(error)
