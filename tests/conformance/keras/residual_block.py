# A residual block of convolutions and batch normalization.
# tolerance: 1e-4
import tensorflow as tf

class Identity(tf.keras.Model):
    def __init__(self, kernel_size, filters):
        super().__init__(name="")
        self.conv_a = tf.keras.layers.Conv2D(filters, (1, 1))
        self.bn_a = tf.keras.layers.BatchNormalization()
        self.conv_b = tf.keras.layers.Conv2D(filters, kernel_size, padding="same")
        self.bn_b = tf.keras.layers.BatchNormalization()

    def call(self, input_tensor, training=False):
        x = tf.nn.relu(self.bn_a(self.conv_a(input_tensor), training=training))
        x = self.bn_b(self.conv_b(x), training=training)
        x += input_tensor
        return tf.nn.relu(x)


tf.keras.utils.set_random_seed(4)
block = Identity(3, 2)
x = tf.random.normal([1, 2, 3, 2])
print(tf.function(block)(x, training=True), len(block.variables), block.layers)
block.summary()
