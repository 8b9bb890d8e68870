# Nearest neighbours by cosine similarity.
# tolerance: 1e-5
import tensorflow as tf

table = tf.Variable(tf.reshape(tf.cos(tf.range(15.0) * 1.7), (5, 3)))
unit = tf.math.l2_normalize(table, axis=1)
query = tf.nn.embedding_lookup(unit, [0, 3])
best = tf.math.top_k(tf.einsum("qd,nd->qn", query, unit), k=3)
print(best.indices, best.values)
print(tf.norm(unit, axis=1), type(best).__name__)
