import tensorflow as tf

@tf.function
def learning_rate(step):
    return 0.1 / (1 + tf.cast(step, tf.float32))

for step in range(4):
    print(learning_rate(step).numpy())
