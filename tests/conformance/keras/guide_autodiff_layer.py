# Gradients with respect to a layer's variables.
# tolerance: 1e-5
import tensorflow as tf

layer = tf.keras.layers.Dense(2, activation="relu", kernel_initializer=tf.keras.initializers.GlorotNormal(seed=1))
x = tf.constant([[1.0, 2.0, 3.0]])
with tf.GradientTape() as tape:
    loss = tf.reduce_mean(layer(x) ** 2)
for var, g in zip(layer.trainable_variables, tape.gradient(loss, layer.trainable_variables)):
    print(f"{var.name}, shape: {g.shape}", g.numpy())
with tf.GradientTape(persistent=True) as tape:
    tape.watch(x)
    y = layer(x)
print(tape.jacobian(y, layer.kernel).shape, tape.batch_jacobian(y, x), [v.name for v in tape.watched_variables()])
print(tape.gradient(y, {"k": layer.kernel, "b": layer.bias}))
