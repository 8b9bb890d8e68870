# Each part of a model has its own optimizer, and an unused weight has no gradient.
# tolerance: 1e-5
import keras
import tensorflow as tf

body = keras.layers.Dense(2, kernel_initializer=keras.initializers.Constant(0.5))
head = keras.layers.Dense(1, kernel_initializer="ones")
spare = keras.Variable(1.0)
slow, fast = keras.optimizers.SGD(0.01), keras.optimizers.Adam(0.1)


@tf.function
def step(x):
    print("tracing")
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(head(body(x)) ** 2)
    parts = body.trainable_weights + [spare], head.trainable_weights
    gradients = tape.gradient(loss, parts)
    print(gradients[0][-1])
    for optimizer, grads, variables in zip((slow, fast), gradients, parts):
        optimizer.apply_gradients(zip(grads, variables))
    return loss


print(step(tf.ones((1, 2))), step(tf.ones((1, 2))), spare.numpy(), [v.name for v in fast.variables])
