# tf.while_loop with named tuples, dicts and maximum_iterations.
import tensorflow as tf

import collections
Pair = collections.namedtuple("Pair", "a b")
def f(n):
    _, pair, extra = tf.while_loop(lambda i, p, e: i < n, lambda i, p, e: (i + 1, Pair(p.b, p.a + p.b), {"m": tf.concat([e["m"], [p.a]], 0)}),
        (0, Pair(0, 1), {"m": tf.zeros([0], tf.int32)}), shape_invariants=(tf.TensorShape([]), Pair(tf.TensorShape([]), tf.TensorShape([])), {"m": tf.TensorShape([None])}), maximum_iterations=5)
    return pair, extra
print(f(tf.constant(3)))
print(tf.function(f)(tf.constant(9)))
