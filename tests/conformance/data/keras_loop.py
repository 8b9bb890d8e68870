# A Keras model trained from a dataset, with the step as a tf.function.
import numpy as np
import tensorflow as tf

x = np.linspace(-1, 1, 16, dtype="float32").reshape(8, 2)
y = (x.sum(axis=1) > 0).astype("int64")
dataset = tf.data.Dataset.from_tensor_slices((x, y)).shuffle(100, seed=0).batch(3)
model = tf.keras.Sequential([tf.keras.layers.Dense(2, kernel_initializer="zeros")])
optimizer = tf.keras.optimizers.SGD(0.5)
loss_fn = tf.keras.losses.SparseCategoricalCrossentropy(from_logits=True)


def step(features, labels):
    with tf.GradientTape() as tape:
        loss = loss_fn(labels, model(features))
    optimizer.apply_gradients(zip(tape.gradient(loss, model.trainable_variables), model.trainable_variables))
    return loss


@tf.function
def epoch(data):
    for features, labels in data:
        step(features, labels)
    return optimizer.iterations + 0


staged = tf.function(step)
for features, labels in dataset:
    print(f"{staged(features, labels):.3f}", labels.numpy())
print(staged.experimental_get_tracing_count(), int(epoch(dataset)))
print(model.get_weights()[1].round(3))
