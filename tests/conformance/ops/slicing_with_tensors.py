# Slices whose bounds are tensors, and their static shapes.
import tensorflow as tf

def cut(x, i):
    parts = [x[i], x[i:], x[:, i : i + 2], x[..., ::-1], x[None, -1, 1:], x[::2, None, i], x[-2:, :-1]]
    print([str(part.shape) for part in parts])
    return parts


x = tf.reshape(tf.range(12), [3, 4])
specs = [tf.TensorSpec([None, 4], tf.int32), tf.TensorSpec([], tf.int32)]
staged = tf.function(cut, input_signature=specs)
print([part.numpy().tolist() for part in staged(x, 1)])
print([op.name for op in staged.get_concrete_function().graph.get_operations()])
for index in (5, (0, 0, 0), 1.0, [0, 1], slice(0, 2, 0), tf.constant([0, 1])):
    for run in (lambda: x[index], tf.function(lambda: x[index])):
        try:
            print(run().numpy().tolist())
        except Exception as error:
            print(type(error).__name__)
