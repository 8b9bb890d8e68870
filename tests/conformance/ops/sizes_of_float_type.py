# While tracing, a small tf.zeros or tf.ones truncates a float size; eager code refuses it
import tensorflow as tf


def attempt(name, fn):
    outcomes = []
    for g in (fn, tf.function(fn)):
        try:
            outcomes.append(g().shape)
        except Exception as e:
            outcomes.append(type(e).__name__)
    print(name, *outcomes)


for shape in ([2.0], (2.5,), 2.0, [2000.0], [4 / 2, 3], [], [-1.0]):
    attempt(f"zeros {shape}", lambda: tf.zeros(shape))
    attempt(f"ones {shape}", lambda: tf.ones(shape))
for axis in (0.0, 0.5, 1.0):
    attempt(f"squeeze {axis}", lambda: tf.squeeze([[1, 2]], axis))
