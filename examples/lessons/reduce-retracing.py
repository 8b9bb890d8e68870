import tensorflow as tf

@tf.function
def mean(x):
    return tf.reduce_mean(x)

for length in (1, 2, 3, 4, 5):
    print(mean(tf.range(float(length))).numpy())

print(mean.experimental_get_tracing_count(), "traces")
