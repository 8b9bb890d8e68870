# Clipping gradients of which one is None and one is sparse.
# tolerance: 1e-5
import tensorflow as tf

w, unused, table = tf.Variable([3.0, 4.0]), tf.Variable(1.0), tf.Variable([[1.0], [2.0], [3.0]])
with tf.GradientTape() as tape:
    loss = tf.reduce_sum(w**2) + tf.reduce_sum(tf.gather(table, [0, 2]) * 5)
gradients = tape.gradient(loss, [w, unused, table])
clipped, norm = tf.clip_by_global_norm(gradients, 1.0)
print(norm, clipped[0], clipped[1], type(clipped[2]).__name__, clipped[2].values)
print(tf.clip_by_norm(gradients[0], 5.0), tf.clip_by_value(w, [0.0, 5.0], 10.0))
