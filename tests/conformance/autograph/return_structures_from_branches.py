# Early returns of tuples and dicts, and a missing return.
import tensorflow as tf

def pair(x):
    if x > 0:
        return {"sign": 1, "size": (x, x * x)}
    return {"sign": -1, "size": (-x, x * x)}
def missing(x):
    if x > 0:
        return x
def nothing(x):
    if x > 0:
        tf.print("positive")
        return
    tf.print("other")
def lopsided(x):
    if x > 0:
        return x, x
    return x
for f in (pair, missing, nothing, lopsided):
    for v in (2, -3):
        try:
            print(f.__name__, tf.function(f)(tf.constant(v)))
        except Exception as e:
            print(f.__name__, type(e).__name__)
