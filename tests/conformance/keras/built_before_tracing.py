# A model that builds its layers first trains through a traced call.
# tolerance: 1e-5
import keras
import tensorflow as tf

class Net(keras.Model):
    def __init__(self):
        super().__init__()
        self.dense = keras.layers.Dense(1, kernel_initializer="ones")

    def build(self, input_shape):
        self.dense.build(input_shape)

    @tf.function
    def call(self, x, training=False):
        print("tracing", training)
        return self.dense(x)


net = Net()
with tf.GradientTape() as tape:
    y = net(tf.ones((1, 2)), training=True)
print(y, tape.gradient(y, net.trainable_weights), net(tf.ones((1, 2))))
