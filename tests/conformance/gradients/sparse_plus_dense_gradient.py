# A sparse gradient stays sparse beside another, and turns dense beside a dense one.
import tensorflow as tf

v = tf.Variable([1.0, 2.0, 3.0])
with tf.GradientTape(persistent=True) as tape:
    a = tf.reduce_sum(tf.gather(v, [0, 0])) + tf.gather(v, 2) * 5
    b = a + tf.reduce_sum(v * v)
    c = tf.reduce_sum(tf.gather(v * 2, [1]))
for y in (a, b, c):
    g = tape.gradient(y, v)
    print(type(g).__name__, tf.convert_to_tensor(g).numpy())
v.scatter_sub(tape.gradient(a, v))
print(v.numpy())
