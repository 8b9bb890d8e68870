# Second and third derivatives of a tf.function, taken from outside.
# tolerance: 1e-5
import tensorflow as tf

@tf.function
def f(x):
    return tf.sin(x) * x ** 2
x = tf.Variable(0.7)
with tf.GradientTape() as t3:
    with tf.GradientTape() as t2:
        with tf.GradientTape() as t1:
            y = f(x)
        d1 = t1.gradient(y, x)
    d2 = t2.gradient(d1, x)
print(d1.numpy(), d2.numpy(), t3.gradient(d2, x).numpy(), f.experimental_get_tracing_count())
