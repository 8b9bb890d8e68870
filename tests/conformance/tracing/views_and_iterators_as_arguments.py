import collections
import weakref

import tensorflow as tf

tensors = {"a": tf.constant(1)}
Pair = collections.namedtuple("Pair", "first second")

for argument in (
    tensors.values(),
    collections.OrderedDict(tensors).values(),
    tensors.keys(),
    {"a": 1}.values(),
    iter([1]),
    zip([1], [2]),
    (i for i in [1]),
    abs,
    Pair,
):
    f = tf.function(lambda x: 1)
    try:
        f(argument)
        print(f.pretty_printed_concrete_signatures().splitlines()[1])
    except Exception as error:
        print(type(error).__name__)

for target in (enumerate([]), reversed([]), property(), ..., set(), collections, tf.float32):
    try:
        print(weakref.ref(target))
    except TypeError:
        print("no weak reference to", type(target).__name__)
