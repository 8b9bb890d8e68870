# Decorated functions, partials and callable objects are converted when called.
import tensorflow as tf

import functools
def logged(f):
    @functools.wraps(f)
    def wrapper(*args, **kwargs):
        print("calling", f.__name__)
        return f(*args, **kwargs)
    return wrapper
@logged
def clamp(x, top):
    if x > top:
        x = top
    return x
class Floor:
    def __call__(self, x):
        return x if x > 0 else tf.zeros_like(x)
@tf.function
def f(x):
    return Floor()(functools.partial(clamp, top=5)(x)), list(map(abs, [x]))
print(f(tf.constant(9)), f(tf.constant(-9)))
