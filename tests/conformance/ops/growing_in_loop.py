# A tensor that grows in a loop needs a shape invariant.
import tensorflow as tf

def squares(n, relaxed):
    found = tf.zeros([0], tf.int32)
    for i in tf.range(n):
        tf.autograph.experimental.set_loop_options(shape_invariants=[(found, tf.TensorShape([None]))])
        found = tf.concat([found, tf.reshape(i * i, [1])], axis=0)
    return found


@tf.function
def pascal(rows):
    row = tf.ones([1], tf.int32)
    for _ in tf.range(rows):
        row = tf.pad(row, [[1, 0]]) + tf.pad(row, [[0, 1]])
    return row


print(tf.function(squares)(tf.constant(5), True), pascal.python_function(4))
try:
    pascal(4)
except ValueError:
    print("the shape changes")
