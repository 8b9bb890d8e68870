# tf.map_fn over several inputs, to another dtype, with a branch inside.
import tensorflow as tf

@tf.function
def f(a, b):
    def pick(pair):
        x, y = pair
        if x > y:
            return tf.cast(x, tf.float32), "first"
        return tf.cast(y, tf.float32), "second"
    return tf.map_fn(pick, (a, b), fn_output_signature=(tf.float32, tf.string))
print(f(tf.constant([1, 5]), tf.constant([3, 2])))
print(f(tf.zeros([0], tf.int32), tf.zeros([0], tf.int32)))
