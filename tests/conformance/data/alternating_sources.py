# A GAN-like step that reads two iterators.
import tensorflow as tf

real = iter(tf.data.Dataset.range(100).batch(2))
noise = iter(tf.data.Dataset.from_tensors(tf.ones([2], tf.int64)).repeat(3))


@tf.function
def step(real, noise):
    print("tracing")
    return next(real) + next(noise)


try:
    while True:
        print(step(real, noise).numpy())
except tf.errors.OutOfRangeError:
    print("out of noise")
