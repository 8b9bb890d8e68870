# A forward pass by hand in NumPy matches the model.
# tolerance: 1e-5
import keras
import numpy as np
import tensorflow as tf

keras.utils.set_random_seed(10)
model = keras.Sequential([keras.layers.Dense(3, "relu"), keras.layers.Dense(2, "softmax")])
x = np.random.default_rng(0).normal(size=(2, 4))
y = tf.function(model)(x)
w1, b1, w2, b2 = model.get_weights()
scores = np.exp(np.maximum(x @ w1 + b1, 0) @ w2 + b2)
np.testing.assert_allclose(y, scores / scores.sum(1, keepdims=True), rtol=1e-5)
print(y.dtype, np.argmax(y, axis=1), sum(np.prod(v.shape) for v in model.trainable_weights), model.input_shape)
