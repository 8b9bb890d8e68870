import tensorflow as tf

@tf.function
def shrink(x, verbose=False):
    if verbose:
        tf.print("starting from", x)
    while x > 1.0:
        x = x / 2
    return x

print(shrink(tf.constant(20.0)))
print(shrink(tf.constant(3.0)))
