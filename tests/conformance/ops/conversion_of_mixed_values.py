# What mixed Python values, arrays and tensors convert to.
import numpy as np
import tensorflow as tf

one = tf.constant(1.0)
for value in (
    [1, 2.0],
    [True, 2],
    2**40,
    [one, 2],
    [[one], np.array([3.0])],
    (np.float32(1), 2),
    [np.int8(1), np.int8(2)],
    [],
    [[]],
    b"x",
    ["a", 1],
    None,
    [1, [2]],
    1e40,
    2**70,
    range(2),
    {1: 2},
    np.array(["a", "bc"]),
    tf.TensorShape([2, 3]),
    [tf.Variable(1), 2],
):
    for convert in (tf.constant, tf.convert_to_tensor):
        try:
            print(repr(convert(value)))
        except Exception as error:
            print(type(error).__name__)
