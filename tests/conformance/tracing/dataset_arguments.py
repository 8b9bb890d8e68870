# Datasets are keyed by their element spec.
import tensorflow as tf


@tf.function
def total(ds):
  print("tracing", ds.element_spec)
  result = tf.constant(0, tf.int64)
  for x in ds:
    result += tf.reduce_sum(x)
  return result


r = tf.data.Dataset.range
for ds in (r(3), r(5).map(lambda x: x * 2), r(4).batch(2), r(6).batch(4), r(4).batch(2, drop_remainder=True)):
  print(total(ds).numpy())
print(total.pretty_printed_concrete_signatures(verbose=False))
make = tf.function(lambda n: r(n).batch(2))
print([b.numpy().tolist() for b in make(tf.constant(3, tf.int64))])
