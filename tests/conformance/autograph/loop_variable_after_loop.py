# What a name holds after a graph loop or branch that alone sets it.
import tensorflow as tf

def target(n):
    for i in tf.range(n):
        pass
    return i
def inner(n):
    for i in tf.range(n):
        square = i * i
    return square
def starts_none(n):
    last = None
    for i in tf.range(n):
        last = i
    return last
for f in (target, inner, starts_none):
    for n in (3, 0):
        try:
            print(f.__name__, tf.function(f)(tf.constant(n)))
        except Exception as e:
            print(f.__name__, type(e).__name__)
