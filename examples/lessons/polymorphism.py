import tensorflow as tf

@tf.function
def twice(x):
    return x + x

print(twice(tf.constant(21)))
print(twice(tf.constant(1.5)))
print(twice(tf.constant("ha")))
print(twice(tf.constant(4)))

print(twice.experimental_get_tracing_count(), "graphs")
