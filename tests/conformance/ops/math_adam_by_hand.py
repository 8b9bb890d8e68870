# Adam written out, on variables.
# tolerance: 1e-5
import tensorflow as tf

w, m, v, t = tf.Variable([2.0, -3.0]), tf.Variable([0.0, 0.0]), tf.Variable([0.0, 0.0]), tf.Variable(0)

@tf.function
def step():
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(tf.math.log(tf.math.cosh(w))) + tf.norm(w, ord=1) * 0.1
    g = tape.gradient(loss, w)
    n = tf.cast(t.assign_add(1), tf.float32)
    m.assign(0.9 * m + 0.1 * g)
    v.assign(0.999 * v + 0.001 * tf.square(g))
    w.assign_sub(0.1 * m / (1 - 0.9**n) * tf.math.rsqrt(v / (1 - tf.pow(0.999, n)) + 1e-8))
    return loss

print([round(float(step()), 3) for _ in range(5)], w.numpy())
