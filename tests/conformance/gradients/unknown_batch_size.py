# Gradients with unknown batch sizes and broadcasting, under one trace.
# tolerance: 1e-5
import tensorflow as tf

w, b = tf.Variable([[0.5, -1.0], [2.0, 0.25]]), tf.Variable([0.1, 0.2])
@tf.function(input_signature=[tf.TensorSpec([None, 2]), tf.TensorSpec([None], tf.int32)])
def step(x, labels):
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(labels, x @ w + b))
    grads = tape.gradient(loss, [w, b])
    print([g.shape for g in grads])
    return tf.clip_by_global_norm(grads, 0.5)
print(step(tf.constant([[1.0, 2.0]]), [1]))
print(step(tf.constant([[1.0, 2.0], [0.0, -1.0], [3.0, 1.0]]), [1, 0, 0]))
