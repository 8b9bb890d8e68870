# A metric object with variables, reset between epochs.
# tolerance: 1e-6
import tensorflow as tf

mean = tf.keras.metrics.Mean(name="loss")
@tf.function
def step(v):
    mean(v * v)
for epoch in range(2):
    mean.reset_state()
    for v in tf.data.Dataset.range(4).map(lambda i: tf.cast(i + epoch, tf.float32)):
        step(v)
    print(f"Epoch {epoch + 1}, loss: {mean.result():.3f}", float(mean.result()))
