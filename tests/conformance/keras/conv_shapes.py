# Strides, padding and pooling decide the shapes.
# tolerance: 1e-5
import tensorflow as tf
from tensorflow.keras import layers

tf.keras.utils.set_random_seed(8)
x = tf.random.normal((1, 7, 7, 2))
for layer in (
    layers.Conv2D(2, (3, 2), strides=2),
    layers.Conv2D(1, 3, padding="same", dilation_rate=2, use_bias=False),
    layers.AveragePooling2D((3, 3), strides=2, padding="same"),
    layers.MaxPool2D(pool_size=3),
    layers.GlobalMaxPooling2D(),
    layers.ZeroPadding2D(1),
    layers.UpSampling2D(),
):
    y = tf.function(layer)(x)
    print(layer.name, y.shape, layer.compute_output_shape((None, 9, 9, 2)), float(tf.reduce_sum(y)))
print(layers.MaxPooling1D(2)(layers.Conv1D(2, 2, padding="causal")(x[0, :1])))
