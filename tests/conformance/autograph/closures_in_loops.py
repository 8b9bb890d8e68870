# Functions defined in a loop see the loop's variables as Python's do.
import tensorflow as tf

@tf.function
def f(x):
    late = [lambda: x + i for i in range(3)]
    bound = []
    for j in range(3):
        def add(j=j):
            if x > j:
                return x + j
            return x
        bound.append(add)
    return [g() for g in late], [g() for g in bound]
print([[int(t) for t in part] for part in f(tf.constant(2))])
