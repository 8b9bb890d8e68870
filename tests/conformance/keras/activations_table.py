# Activations by name, as functions and as layers.
# tolerance: 1e-5
import tensorflow as tf

x = tf.constant([[-2.0, -0.5, 0.0, 1.5, 7.0]])
for name in ("relu", "sigmoid", "tanh", "softmax", "elu", "selu", "gelu", "swish", "softsign", "leaky_relu", "relu6", "linear", "hard_sigmoid"):
    activation = tf.keras.activations.get(name)
    print(activation.__name__, activation(x).numpy())
print(tf.keras.activations.relu(x, max_value=5.0, threshold=1.0), tf.keras.layers.ReLU(negative_slope=0.1)(x))
print(tf.keras.layers.Softmax()(x), tf.keras.layers.Activation(tf.nn.tanh)(x), tf.keras.layers.ELU()(x))
