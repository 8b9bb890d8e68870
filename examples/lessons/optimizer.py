import tensorflow as tf

@tf.function
def wasteful(x):
    scale = tf.constant(2.0) * 3.0  # known already
    unused = tf.exp(x)              # never needed
    same = x * 1.0                  # changes nothing
    return tf.sin(same) * scale + tf.sin(same)

print(wasteful(tf.zeros([2])))
