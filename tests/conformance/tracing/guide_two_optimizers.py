# One step function per optimizer, made by wrapping the same Python function twice.
# tolerance: 1e-5
import tensorflow as tf


def train_step(w, x, y, optimizer):
  with tf.GradientTape() as tape:
    loss = tf.reduce_sum(tf.square(w * x - y))
  optimizer.apply_gradients(zip(tape.gradient(loss, [w]), [w]))


w, x, y = tf.Variable(2.0), tf.constant([-1.0]), tf.constant([2.0])
opts = [tf.keras.optimizers.Adam(learning_rate=1e-2), tf.keras.optimizers.Adam(learning_rate=1e-3)]
steps = [tf.function(train_step), tf.function(train_step)]
for i in range(4):
  steps[i % 2](w, x, y, opts[i % 2])
  print(w.numpy())
print([s.experimental_get_tracing_count() for s in steps])
