# Named tuples and dicts are carried through loops; other objects are not.
import tensorflow as tf

import collections, dataclasses
Point = collections.namedtuple("Point", "x y")
@dataclasses.dataclass
class Box:
    x: object
@tf.function
def walk(n):
    p, d = Point(0, 1), {"sum": 0}
    for _ in tf.range(n):
        p = Point(p.y, p.x + p.y)
        d = {"sum": d["sum"] + p.x}
    return p, d
print(walk(tf.constant(5)))
@tf.function
def boxed(n, rebuild):
    b = Box(0)
    for i in tf.range(n):
        if rebuild:
            b = Box(b.x + i)
        else:
            b.x += i
    return b.x
for rebuild in (False, True):
    try:
        print(boxed(tf.constant(4), rebuild))
    except Exception as e:
        print(type(e).__name__)
