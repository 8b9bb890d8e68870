# From sentences to padded batches of word lengths.
import tensorflow as tf

sentences = tf.data.Dataset.from_tensor_slices(["The cat sat", "a dog", "", "Birds fly very high"])
encoded = (
    sentences.filter(lambda s: tf.strings.length(s) > 0)
    .map(tf.strings.lower)
    .map(lambda s: tf.strings.length(tf.strings.split(s)), num_parallel_calls=2)
)
print(encoded)
for batch in encoded.padded_batch(2, padded_shapes=[None], padding_values=-1):
    print(batch)
words = sentences.flat_map(lambda s: tf.data.Dataset.from_tensor_slices(tf.strings.split(s)))
print(words.reduce("", lambda text, w: text + tf.strings.substr(w, 0, 1)))
chunks = tf.data.Dataset.range(10).batch(4, drop_remainder=True).map(lambda c: (c[:-1], c[1:]))
for source, target in chunks.take(1):
    print(source, target)
