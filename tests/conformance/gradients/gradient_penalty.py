# A loss that holds a gradient's norm is differentiated again.
# tolerance: 1e-5
import tensorflow as tf

w = tf.Variable([[0.3, -0.2], [0.1, 0.4]])
@tf.function
def critic(x):
    return tf.reduce_sum(tf.tanh(x @ w), axis=1)
def penalty(x):
    with tf.GradientTape() as outer:
        with tf.GradientTape(watch_accessed_variables=False) as inner:
            inner.watch(x)
            score = critic(x)
        loss = tf.reduce_mean((tf.norm(inner.gradient(score, x), axis=1) - 1) ** 2)
    return outer.gradient(loss, w)
x = tf.constant([[1.0, 2.0], [-1.0, 0.5]])
print(penalty(x), tf.function(penalty)(x))
