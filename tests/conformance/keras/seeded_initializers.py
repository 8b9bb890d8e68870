# set_random_seed fixes the initial weights.
# tolerance: 1e-5
import keras

keras.utils.set_random_seed(7)
layer = keras.layers.Dense(3)
layer.build((None, 2))
print(layer.kernel.numpy(), layer.bias)
for name in ("he_normal", "lecun_uniform", "random_normal", "truncated_normal", "ones", "glorot_normal", "uniform"):
    print(name, keras.initializers.get(name)((2, 2)).numpy())
print(keras.initializers.RandomUniform(-1, 1, seed=3)((3,)), keras.initializers.Constant(0.5)((2,)))
