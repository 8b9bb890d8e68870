# Models nest inside models.
# tolerance: 1e-5
import keras
import numpy as np
import tensorflow as tf
from keras.layers import Dense, Input
from keras.models import Model

keras.utils.set_random_seed(11)
original = Input(shape=(4,), name="original")
encoder = Model(original, Dense(2, activation="elu")(original), name="encoder")
code = Input(shape=(2,))
decoder = Model(inputs=code, outputs=Dense(4, activation="softplus")(code), name="decoder")
image = Input(shape=(4,))
both = Model(image, decoder(encoder(image)), name="autoencoder")
both.summary()
print(both(np.eye(4)[:2]), [w.path for w in both.weights], both.output)
print([op.name for op in tf.function(both).get_concrete_function(tf.ones((1, 4))).graph.get_operations() if op.type == "MatMul"])
