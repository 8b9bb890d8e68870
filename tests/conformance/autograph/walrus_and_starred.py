# Assignment expressions and starred targets in converted code.
import tensorflow as tf

def walrus(x):
    if (y := x * 2) > 4:
        return y
    return -y
def starred(x):
    first, *rest = tf.unstack(x)
    for v in rest:
        if v > first:
            first = v
    return first
def unpack(x):
    a, b, c = x
    return a + c
for f, x in ((walrus, 3), (starred, [1, 7, 3]), (unpack, [1, 7, 3])):
    try:
        print(f.__name__, tf.function(f)(tf.constant(x)))
    except Exception as e:
        print(f.__name__, type(e).__name__)
