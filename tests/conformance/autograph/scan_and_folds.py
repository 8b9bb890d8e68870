# tf.scan, tf.foldl and tf.foldr, eagerly and traced.
import tensorflow as tf

def all_three(x):
    return (tf.scan(lambda a, v: a + v, x), tf.foldl(lambda a, v: a * 10 + v, x), tf.foldr(lambda a, v: a * 10 + v, x, initializer=0),
            tf.scan(lambda a, _: (a[1], a[0] + a[1]), x, (0, 1))[0])
for f in (all_three, tf.function(all_three)):
    print([t.numpy().tolist() for t in f(tf.constant([1, 2, 3, 4]))])
