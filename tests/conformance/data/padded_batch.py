# Sequences of different lengths fail in batch, and work in padded_batch.
import tensorflow as tf

rows = tf.data.Dataset.range(1, 5, output_type=tf.int32).map(lambda n: (tf.fill([n], n), n))
print(rows.element_spec)
try:
    next(iter(rows.batch(2)))
except tf.errors.InvalidArgumentError:
    print("shapes differ")
for padded in (
    rows.padded_batch(3),
    rows.padded_batch(2, padded_shapes=([5], []), padding_values=(-1, 0), drop_remainder=True),
):
    print(padded)
    for tokens, length in padded.as_numpy_iterator():
        print(tokens.tolist(), length)
print([(a.tolist(), int(b)) for a, b in rows.padded_batch(4).unbatch().as_numpy_iterator()])
words = tf.data.Dataset.from_tensor_slices(["a b c", "d"]).map(tf.strings.split)
print(next(iter(words.padded_batch(2))))
