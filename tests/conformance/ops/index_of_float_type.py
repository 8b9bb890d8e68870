# A Python float where an op wants an axis or a count
import numpy as np
import tensorflow as tf

def attempt(name, fn):
    outcomes = []
    for g in (fn, tf.function(fn)):
        try:
            g(tf.constant([[2, 3]]))
            outcomes.append("ok")
        except Exception as e:
            outcomes.append(type(e).__name__)
    print(name, *outcomes)


for name in "reduce_sum reduce_mean reduce_max argmax cumsum expand_dims".split():
    attempt(name, lambda x: getattr(tf, name)(x, axis=0.0))
    attempt(name + " by tensor", lambda x: getattr(tf, name)(x, axis=tf.constant(0.0)))
attempt("list of axes", lambda x: tf.reduce_sum(x, axis=[0.0]))
attempt("concat", lambda x: tf.concat([x, x], axis=0.0))
attempt("top_k", lambda x: tf.math.top_k(x, 1.0))
attempt("reshape", lambda x: tf.reshape(x, [2.0]))
attempt("reshape by number", lambda x: tf.reshape(x, 2.0))
attempt("tile", lambda x: tf.tile(x, [2.0, 1.0]))
attempt("numpy", lambda x: tf.reduce_sum(x, axis=np.float32(0)))
attempt("numpy array", lambda x: tf.reduce_sum(x, axis=np.zeros([1])))
attempt("bool", lambda x: tf.reduce_sum(x, axis=True))
attempt("of a list", lambda x: tf.reduce_sum([1, 2], axis=0.0))
