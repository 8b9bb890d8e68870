# A tensor that grows in a loop needs a shape invariant.
import tensorflow as tf

@tf.function
def primes(limit):
    found = tf.zeros([0], tf.int32)
    for n in tf.range(2, limit):
        tf.autograph.experimental.set_loop_options(shape_invariants=[(found, tf.TensorShape([None]))])
        if tf.reduce_all(n % found != 0):
            found = tf.concat([found, [n]], 0)
    print(found)
    return found
print(primes(tf.constant(30)))
