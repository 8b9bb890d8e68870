# Everyday mistakes with shapes.
import tensorflow as tf

m = tf.ones((2, 3))
attempts = {
    "vector product": lambda: tf.ones(3) @ tf.ones(3),
    "axis": lambda: tf.reduce_max(m, axis=2),
    "argmax": lambda: tf.argmax(m, axis=-3),
    "top_k": lambda: tf.math.top_k(m, 4),
    "labels": lambda: tf.nn.sparse_softmax_cross_entropy_with_logits(tf.zeros((2, 1), tf.int32), m),
    "sigmoid labels": lambda: tf.nn.sigmoid_cross_entropy_with_logits(tf.ones(3), m),
    "channels": lambda: tf.nn.conv2d(tf.ones((1, 4, 4, 3)), tf.ones((2, 2, 2, 1)), 1, "SAME"),
    "no batch": lambda: tf.nn.max_pool2d(tf.ones((4, 4, 3)), 2, 2, "SAME"),
    "einsum": lambda: tf.einsum("ij,jk->ik", m, m),
    "cumsum": lambda: tf.cumsum(m, axis=2),
    "add_n": lambda: tf.add_n([m, m[0]]),
    "inverse": lambda: tf.linalg.inv(m),
}
for name, attempt in attempts.items():
    for f in attempt, tf.function(attempt):
        try:
            print(name, f())
        except Exception as error:
            print(name, type(error).__name__)
