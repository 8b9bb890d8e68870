# A training-like loop that stops on a tolerance and counts its steps.
# tolerance: 1e-5
import tensorflow as tf

@tf.function
def sqrt(a, tolerance=1e-4):
    x, steps = a, 0
    for steps in tf.range(100):
        better = (x + a / x) / 2
        if abs(better - x) < tolerance:
            break
        x = better
    return x, steps
print(sqrt(tf.constant(2.0)), sqrt(tf.constant(1e6), tolerance=1.0))
