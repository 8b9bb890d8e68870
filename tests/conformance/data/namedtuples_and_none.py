# Elements may be named tuples, nested dicts, or hold None.
import tensorflow as tf

from collections import OrderedDict, namedtuple

Point = namedtuple("Point", "x y")
points = tf.data.Dataset.from_tensor_slices(Point([1, 2], [3.0, 4.0]))
print(points.element_spec)
print(list(points.map(lambda p: p._replace(x=p.x * 2)).batch(2).as_numpy_iterator()))
nested = tf.data.Dataset.from_tensor_slices((OrderedDict(b=[1, 2], a=["u", "v"]), {"w": ([5, 6], [7, 8])}))
print(nested.element_spec)
print(next(nested.as_numpy_iterator()))
listed = points.map(lambda p: [p.x, None, [p.y, p.y]])
print(listed.element_spec)
print(next(iter(listed.batch(2))))
zipped = tf.data.Dataset.zip({"p": points, "i": tf.data.Dataset.range(9)})
print(len(zipped), zipped.reduce(0.0, lambda total, e: total + e["p"].y))
