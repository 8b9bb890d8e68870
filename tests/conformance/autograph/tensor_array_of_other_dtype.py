# A graph refuses an element of another dtype only when the write runs
import tensorflow as tf

def attempt(name, fn):
    f = tf.function(fn)
    x = tf.constant([2, 3])
    try:
        print(name, f.get_concrete_function(x).structured_outputs.dtype.name, end=" ")
        print(f(x).numpy())
    except Exception as e:
        print(type(e).__name__)


def in_loop(x):
    items = tf.TensorArray(tf.float32, 2)
    for i in tf.range(2):
        items = items.write(i, x[i])
    return items.stack()


attempt("stack", lambda x: tf.TensorArray(tf.float32, 1).write(0, x).stack())
attempt("read", lambda x: tf.TensorArray(tf.float32, 1).write(0, x).read(0))
attempt("unused", lambda x: tf.TensorArray(tf.float32, 1).write(0, x).size())
attempt("loop", in_loop)
attempt("map_fn", lambda x: tf.map_fn(lambda v: v / 2, x))
attempt("scan", lambda x: tf.scan(lambda total, v: tf.cast(v, tf.float32), x))
