# Custom gradients for stability and for clipping, eagerly and traced.
# tolerance: 1e-6
import tensorflow as tf

@tf.custom_gradient
def log1pexp(x):
    e = tf.exp(x)
    return tf.math.log(1 + e), lambda up: up * (1 - 1 / (1 + e))
@tf.custom_gradient
def clipped(y):
    return y, lambda up: tf.clip_by_norm(up, 0.5)
def grads(x):
    with tf.GradientTape(persistent=True) as tape:
        tape.watch(x)
        a, b = log1pexp(x), clipped(x * x)
    return tape.gradient(a, x), tape.gradient(b, x)
for f in (grads, tf.function(grads)):
    print(*f(tf.constant([100.0, 1.0])))
with tf.GradientTape() as tape:
    v = tf.Variable(100.0)
    y = tf.function(log1pexp)(v)
print(tape.gradient(y, v))
