# An embedding's gradient is sparse, and repeated ids add up.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(2)
ids = tf.constant([[0, 2, 2], [3, 0, 0]])
for optimizer in (keras.optimizers.SGD(0.5), keras.optimizers.Adam(0.1), keras.optimizers.RMSprop(0.1)):
    model = keras.Sequential([keras.layers.Embedding(4, 2), keras.layers.GlobalAveragePooling1D()])
    for _ in range(2):
        with tf.GradientTape() as tape:
            loss = tf.reduce_sum((model(ids) - 1) ** 2)
        gradients = tape.gradient(loss, model.trainable_weights)
        optimizer.apply(gradients, model.trainable_weights)
    print(type(gradients[0]).__name__, model.get_weights()[0])
