# Gradients add up in variables, and are applied under a tensor condition.
# tolerance: 1e-5
import keras
import tensorflow as tf

model = keras.Sequential([keras.Input((2,)), keras.layers.Dense(1, kernel_initializer="zeros")])
optimizer = keras.optimizers.SGD(0.1)
sums = [tf.Variable(tf.zeros_like(v), trainable=False) for v in model.trainable_variables]
count = tf.Variable(0)


@tf.function
def step(x, y):
    with tf.GradientTape() as tape:
        loss = keras.losses.MeanAbsoluteError()(y, model(x))
    for total, gradient in zip(sums, tape.gradient(loss, model.trainable_variables)):
        total.assign_add(gradient)
    if count.assign_add(1) % 2 == 0:
        optimizer.apply_gradients(zip(sums, model.trainable_variables))
        for total in sums:
            total.assign(tf.zeros_like(total))


for _ in range(5):
    step(tf.constant([[1.0, 2.0]]), tf.constant([3.0]))
    print(optimizer.iterations.numpy(), model.layers[0].kernel.numpy().ravel())
