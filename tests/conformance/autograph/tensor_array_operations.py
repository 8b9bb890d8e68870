# unstack, gather, scatter, concat and reading an unwritten element.
import tensorflow as tf

def f():
    a = tf.TensorArray(tf.float32, size=4, clear_after_read=False).unstack(tf.reshape(tf.range(8.0), [4, 2]))
    b = tf.TensorArray(tf.int32, size=3, element_shape=[]).write(1, 5)
    c = tf.TensorArray(tf.int32, size=2, infer_shape=False).write(0, [1]).write(1, [2, 3])
    d = tf.TensorArray(tf.int32, size=3).scatter([2, 0, 1], [7, 8, 9])
    return a.gather([3, 0]), a.concat(), a.size(), b.stack(), b.read(0), c.concat(), d.stack()
for g in (f, tf.function(f)):
    print([t.numpy().tolist() for t in g()])
