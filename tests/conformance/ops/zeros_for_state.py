# Initial states for a structure of specs.
import tensorflow as tf

specs = {"h": tf.TensorSpec([None, 2]), "steps": tf.TensorSpec([], tf.int64), "done": tf.TensorSpec([None], tf.bool)}


@tf.function
def initial(batch):
    def make(spec):
        return tf.zeros([batch if size is None else size for size in spec.shape], spec.dtype)

    state = tf.nest.map_structure(make, specs)
    print(tf.nest.map_structure(lambda x: x.shape, state))
    return state


print(initial(1))
print(initial(tf.constant(2)))
