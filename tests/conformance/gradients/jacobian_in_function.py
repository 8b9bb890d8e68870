# Jacobians inside a function, for several sources and an unknown batch.
import tensorflow as tf

w = tf.Variable([[1.0, 2.0], [3.0, 4.0]])
@tf.function(input_signature=[tf.TensorSpec([None, 2])])
def f(x):
    with tf.GradientTape(persistent=True) as tape:
        tape.watch(x)
        y = tf.square(x @ w)
    whole = tape.jacobian(y, {"w": w, "x": x})
    batch = tape.batch_jacobian(y, x)
    print(whole["w"].shape, whole["x"].shape, batch.shape)
    return whole["w"], batch
print([t.numpy().tolist() for t in f(tf.constant([[1.0, 0.0], [1.0, -1.0]]))])
