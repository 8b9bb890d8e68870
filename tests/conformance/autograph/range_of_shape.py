# range() over a static size unrolls, and over an unknown one fails or loops.
import tensorflow as tf

def static(x):
    s = 0.0
    for i in range(x.shape[0]):
        s += x[i]
    return s
def by_len(x):
    s = 0.0
    for i in range(len(x)):
        s += x[i]
    return s
def dynamic(x):
    s = 0.0
    for i in range(tf.shape(x)[0]):
        s += x[i]
    return s
for f in (static, by_len, dynamic):
    for shape in ([3], [None]):
        try:
            c = tf.function(f).get_concrete_function(tf.TensorSpec(shape))
            ops = [op.type for op in c.graph.get_operations()]
            print(f.__name__, shape, len(ops), "StatelessWhile" in ops, c(tf.ones(3)).numpy())
        except Exception as e:
            print(f.__name__, shape, type(e).__name__)
