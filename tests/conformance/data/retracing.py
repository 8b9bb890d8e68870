# Datasets and iterators are traced by their element spec.
import tensorflow as tf

@tf.function
def first(source):
    print("tracing", source.element_spec)
    return next(iter(source))


Dataset = tf.data.Dataset
for source in (
    Dataset.range(3),
    Dataset.range(5, 9).repeat(),
    iter(Dataset.range(2)),
    Dataset.range(4).batch(2),
    Dataset.range(4).batch(2, drop_remainder=True),
    Dataset.from_tensor_slices({"a": [1.0]}),
):
    print(first(source))
print(first.pretty_printed_concrete_signatures())


@tf.function(input_signature=[tf.data.DatasetSpec(tf.TensorSpec([None], tf.int64))])
def doubled(dataset):
    return dataset.map(lambda x: 2 * x)


result = doubled(Dataset.range(4).batch(2, True))
print(result, [x.tolist() for x in result.as_numpy_iterator()])
