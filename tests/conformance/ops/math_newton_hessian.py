# Newton's method with a Hessian.
# tolerance: 1e-5
import tensorflow as tf

x = tf.Variable([-1.0, 1.5], dtype=tf.float64)

@tf.function
def step():
    with tf.GradientTape() as outer:
        with tf.GradientTape() as inner:
            y = (1 - x[0]) ** 2 + 10 * (x[1] - x[0] ** 2) ** 2 + tf.reduce_logsumexp(x)
        slope = inner.gradient(y, x)
    hessian = outer.jacobian(slope, x)
    x.assign_sub(tf.linalg.solve(hessian, slope[:, None])[:, 0])
    return y

for _ in range(4):
    print(step().numpy(), x.numpy())
