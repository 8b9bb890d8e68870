# Dense acts on the last axis of a batch of sequences.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(5)
model = keras.Sequential([keras.Input((None, 2)), keras.layers.Dense(3, "relu"), keras.layers.Conv1D(1, 2, padding="same"), keras.layers.GlobalMaxPooling1D()])


@tf.function(input_signature=[tf.TensorSpec((None, None, 2))])
def run(x):
    y = model(x)
    print(y.shape)
    return y


print(run(tf.ones((1, 3, 2))), run(tf.random.normal((2, 5, 2))), [layer.output.shape for layer in model.layers])
