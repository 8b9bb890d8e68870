# The smaller last batch retraces, unless the spec or drop_remainder prevents it.
import tensorflow as tf

def total(batch):
    print("tracing", batch.shape)
    return tf.reduce_sum(batch)


numbers = tf.data.Dataset.range(7)
batches = numbers.batch(3)
for function, dataset in (
    (tf.function(total), batches),
    (tf.function(total), numbers.batch(3, drop_remainder=True)),
    (tf.function(total, input_signature=[batches.element_spec]), batches),
    (tf.function(total, reduce_retracing=True), batches.repeat(2)),
):
    print([function(batch).numpy().item() for batch in dataset])
relaxed = tf.function(lambda d: print(d.element_spec), reduce_retracing=True)
for size in (2, 3, 4):
    relaxed(numbers.batch(size, True))
