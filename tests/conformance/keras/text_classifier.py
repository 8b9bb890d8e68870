# Token ids pass through an embedding to a logit.
# tolerance: 1e-4
import keras
import tensorflow as tf

keras.utils.set_random_seed(31)
model = keras.Sequential(
    [keras.layers.Embedding(10, 4), keras.layers.Dropout(0.2), keras.layers.Conv1D(3, 2, activation="relu"), keras.layers.GlobalMaxPool1D(), keras.layers.Dense(1)]
)
optimizer, loss_fn = keras.optimizers.Adam(0.05), keras.losses.BinaryCrossentropy(from_logits=True)
accuracy = keras.metrics.BinaryAccuracy(threshold=0.0)
ids, labels = tf.constant([[1, 2, 3, 0], [4, 4, 9, 0], [7, 1, 1, 2]]), tf.constant([1, 0, 1])


@tf.function
def step():
    with tf.GradientTape() as tape:
        logits = model(ids, training=True)
        loss = loss_fn(labels, logits)
    optimizer.apply_gradients(zip(tape.gradient(loss, model.trainable_weights), model.trainable_weights))
    accuracy.update_state(labels, logits)
    return loss


print([float(step()) for _ in range(3)], accuracy.result().numpy())
