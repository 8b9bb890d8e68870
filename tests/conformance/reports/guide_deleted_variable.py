# A trace holds its variables weakly.
import tensorflow as tf

external = tf.Variable(3)
@tf.function
def f(x):
    return x * external
traced = f.get_concrete_function(4)
print(traced(4))
external = tf.Variable(3)
try:
    print(traced(4))
except tf.errors.FailedPreconditionError as e:
    print(type(e).__name__)
