# Gathers from a variable inside a graph loop and a branch.
import tensorflow as tf

table = tf.Variable([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
@tf.function
def f(ids):
    with tf.GradientTape() as tape:
        total = 0.0
        for i in ids:
            if i > 0:
                total += tf.reduce_sum(tf.gather(table, i) ** 2)
    return tf.convert_to_tensor(tape.gradient(total, table))
print(f(tf.constant([2, 0, 2, 1])))
