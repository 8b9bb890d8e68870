# A model exposes each hidden layer's output.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(35)
initial = keras.Sequential([keras.Input(shape=(3,)), keras.layers.Dense(2, name="a"), keras.layers.ReLU(), keras.layers.Dense(1, name="b")])
extractor = keras.Model(inputs=initial.inputs, outputs=[layer.output for layer in initial.layers])
for features in tf.function(extractor)(tf.ones((1, 3))):
    print(features)
initial.pop()
print(len(initial.layers), initial.output_shape, initial.get_layer(index=0).name, initial.get_layer("a").input)
