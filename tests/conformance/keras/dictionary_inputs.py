# A model takes a dictionary of features.
# tolerance: 1e-5
import keras
import numpy as np
import tensorflow as tf

keras.utils.set_random_seed(6)
inputs = {"size": keras.Input((1,), name="size"), "kind": keras.Input((), dtype="int64", name="kind")}
kind = keras.layers.Embedding(3, 2)(inputs["kind"])
output = keras.layers.Dense(1, name="price")(keras.layers.Concatenate(axis=1)([inputs["size"], kind]))
model = keras.Model(inputs, output)
batch = {"size": np.array([1.5, 2.0]), "kind": np.array([0, 2])}
print(model(batch), tf.function(model)(batch), [x.name for x in model.inputs])
