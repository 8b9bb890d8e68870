# `in`, `is` and `not in` are Python's, and fail on symbolic tensors.
import tensorflow as tf

tests = [lambda x: x is None, lambda x: x in [1, 2], lambda x: 1 in x, lambda x: not x, lambda x: x or 7, lambda x: None or x, lambda x: bool(x), lambda x: any([x > 0]), lambda x: isinstance(x, tf.Tensor)]
def run(test, x):
    return test(x)
for i, test in enumerate(tests):
    for x in (tf.constant(1), tf.constant(True)):
        try:
            print(i, tf.function(run)(test, x))
        except Exception as e:
            print(i, type(e).__name__)
