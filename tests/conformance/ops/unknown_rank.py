# Array ops on a tensor of unknown rank.
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec(None, tf.int32)])
def probe(x):
    results = [
        tf.rank(x),
        tf.shape(x),
        tf.size(x),
        tf.reshape(x, [-1]),
        tf.transpose(x),
        tf.expand_dims(x, -1),
        x[..., 0],
        tf.zeros_like(x),
        tf.stack([x, x]),
        tf.concat([x, [[0, 0]]], 0),
        tf.tile(x, [1, 2]),
        tf.where(x > 1),
        tf.ensure_shape(x, [None, 2]),
        tf.pad(x, [[1, 0], [0, 0]]),
        tf.repeat(x, 2),
        tf.split(x, 2, axis=1)[0],
        tf.one_hot(x, 2),
    ]
    print([str(y.shape) for y in results])
    return results


print([y.numpy().tolist() for y in probe([[1, 2], [3, 0]])])
try:
    tf.function(tf.unstack).get_concrete_function(tf.TensorSpec([None]))
except ValueError:
    print("cannot unstack")
