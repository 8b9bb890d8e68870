# Gradients are clipped and a penalty is added by hand.
# tolerance: 1e-5
import tensorflow as tf

layer = tf.keras.layers.Dense(2, kernel_initializer=tf.keras.initializers.TruncatedNormal(stddev=1.0, seed=8), bias_initializer="ones")
optimizer = tf.keras.optimizers.SGD(0.1, momentum=0.9)


@tf.function
def step(x):
    with tf.GradientTape() as tape:
        y = layer(x)
        penalty = tf.add_n([tf.nn.l2_loss(v) for v in layer.trainable_variables if "bias" not in v.name])
        loss = tf.reduce_sum(y**2) + 0.1 * penalty
    gradients, norm = tf.clip_by_global_norm(tape.gradient(loss, layer.trainable_variables), 1.0)
    optimizer.apply_gradients(zip(gradients, layer.trainable_variables))
    return norm


print([step(tf.ones((2, 3))).numpy() for _ in range(3)], tf.norm(layer.kernel).numpy(), layer.bias.numpy())
