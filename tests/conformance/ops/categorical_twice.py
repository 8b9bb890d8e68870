# A seeded categorical op goes on in its stream with each call.
import tensorflow as tf

logits = tf.math.log([[0.1, 0.2, 0.3, 0.4], [0.7, 0.1, 0.1, 0.1]])
tf.random.set_seed(6)
draw = tf.function(lambda: tf.random.categorical(logits, 5))
for _ in range(3):
    print(draw().numpy().tolist(), tf.random.categorical(logits, 1, seed=2).numpy().ravel())
