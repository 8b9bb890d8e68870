# Specs made from values serve as a signature.
import tensorflow as tf

batch = {"x": tf.ones([2, 3]), "y": tf.constant([1, 2])}
specs = tf.nest.map_structure(tf.type_spec_from_value, batch)
print(specs)
f = tf.function(lambda b: b["x"][:, 0] + tf.cast(b["y"], tf.float32), input_signature=[specs])
print(f(batch), f.get_concrete_function())
