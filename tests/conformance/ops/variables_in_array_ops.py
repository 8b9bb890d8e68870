# Variables as the inputs of array ops, and the reads that they add to a graph.
import tensorflow as tf

v = tf.Variable([[1.0, 2.0], [3.0, 4.0]])
n = tf.Variable(1)


@tf.function
def use():
    return (
        tf.transpose(v),
        v[n],
        tf.concat([v, v], 0)[:n],
        tf.shape(v),
        tf.zeros_like(v),
        tf.gather(v, n, axis=1),
        tf.identity(v),
        tf.stack([n, n]),
        tf.fill([n], n),
    )


print([x.numpy().tolist() for x in use()])
n.assign(0)
print([x.numpy().tolist() for x in use()])
print([op.name for op in use.get_concrete_function().graph.get_operations() if op.type != "Identity"])
