# __init__, operators and callbacks of built-ins run unconverted.
import tensorflow as tf

class Sign:
    def __init__(self, x):
        self.value = 1 if x > 0 else -1
class Adder:
    def __add__(self, x):
        return x if x > 0 else -x
def positive(x):
    return x if x > 0 else -x
def by_init(x):
    return Sign(x).value
def by_operator(x):
    return Adder() + x
def by_map(x):
    return list(map(positive, [x]))
def by_comprehension(x):
    return [positive(v) for v in [x]]
def by_nest(x):
    return tf.nest.map_structure(positive, [x])
for f in (by_init, by_operator, by_map, by_comprehension, by_nest):
    try:
        print(f.__name__, tf.function(f)(tf.constant(-2)))
    except Exception as e:
        print(f.__name__, type(e).__name__)
