# A training loop over a dataset, inside and outside a tf.function.
import numpy as np
import tensorflow as tf

x = np.arange(12, dtype=np.float32).reshape(6, 2) / 10
y = x @ np.array([[2.0], [-1.0]], np.float32) + 0.5
dataset = tf.data.Dataset.from_tensor_slices((x, y)).batch(4).prefetch(tf.data.AUTOTUNE)
print(dataset)
w, b = tf.Variable(tf.zeros([2, 1])), tf.Variable(0.0)


@tf.function
def epoch(data):
    steps, last = 0, 0.0
    for features, labels in data:
        with tf.GradientTape() as tape:
            last = tf.reduce_mean((features @ w + b - labels) ** 2)
        dw, db = tape.gradient(last, [w, b])
        w.assign_sub(0.3 * dw)
        b.assign_sub(0.3 * db)
        steps += 1
    return steps, last, b + 0


for _ in range(3):
    steps, loss, bias = epoch(dataset)
    print(int(steps), f"{loss:.4f} {bias:.4f}")
print(epoch.experimental_get_tracing_count(), w.numpy().round(3).tolist())
