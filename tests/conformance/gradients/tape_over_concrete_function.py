# A concrete function and nested functions under a tape.
import tensorflow as tf

w = tf.Variable(2.0)
inner = tf.function(lambda x: x * w)
@tf.function
def outer(x):
    return inner(inner(x)) if x > 0 else inner(x)
concrete = outer.get_concrete_function(tf.TensorSpec([]))
for v in (3.0, -3.0):
    x = tf.constant(v)
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = concrete(x)
    print([g.numpy() for g in tape.gradient(y, [x, w])])
print(inner.experimental_get_tracing_count(), outer.experimental_get_tracing_count())
