# Steps drawn from an endless iterator, several in each call.
import tensorflow as tf

features = tf.random.stateless_normal([10, 3], [1, 1])
labels = tf.range(10) % 2
iterator = iter(tf.data.Dataset.from_tensor_slices((features, labels)).shuffle(10, seed=1).repeat().batch(4))
seen = tf.Variable(0)


@tf.function
def steps(iterator, count):
    total = 0.0
    for _ in tf.range(count):
        x, y = next(iterator)
        seen.assign_add(tf.reduce_sum(y))
        total += tf.reduce_sum(x)
    return total


for count in (1, 3, 2):
    print(f"{steps(iterator, tf.constant(count)):.3f}", seen.numpy())
print(steps.experimental_get_tracing_count(), iterator.element_spec)
