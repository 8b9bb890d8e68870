# Specs built from data, relaxed by hand and used as a signature.
import tensorflow as tf

batch = {"image": tf.zeros([4, 2, 2]), "label": tf.zeros([4], tf.int64)}
specs = tf.nest.map_structure(tf.TensorSpec.from_tensor, batch)
relaxed = tf.nest.map_structure(lambda s: tf.TensorSpec([None] + s.shape[1:], s.dtype), specs)
print(specs, relaxed, sep="\n")
f = tf.function(lambda b: tf.shape(b["image"])[0], input_signature=[relaxed])
print(f(batch), f(tf.nest.map_structure(lambda t: t[:1], batch)), f.experimental_get_tracing_count())
ds = tf.data.Dataset.from_tensor_slices(batch).batch(3)
print(ds.element_spec == relaxed, [int(f(b)) for b in ds])
print(f.input_signature)
print(tf.type_spec_from_value([1, 2]), relaxed["label"].is_compatible_with(batch["label"]))
