# A network's derivatives with respect to its input enter its loss.
# tolerance: 1e-4
import tensorflow as tf

tf.keras.utils.set_random_seed(3)
net = tf.keras.Sequential([tf.keras.layers.Dense(4, "tanh"), tf.keras.layers.Dense(1)])
net.build(input_shape=(None, 1))
optimizer = tf.keras.optimizers.SGD(0.05)


@tf.function
def step(x):
    with tf.GradientTape() as outer:
        with tf.GradientTape() as second:
            second.watch(x)
            with tf.GradientTape() as first:
                first.watch(x)
                u = net(x)
            du = first.gradient(u, x)
        loss = tf.reduce_mean((second.gradient(du, x) + u - 1) ** 2)
    optimizer.apply(outer.gradient(loss, net.trainable_weights), net.trainable_weights)
    return loss


print([float(step(tf.linspace([0.0], [1.0], 4))) for _ in range(3)], net.input_shape)
