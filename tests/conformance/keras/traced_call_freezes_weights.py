# A traced call that builds the model's layers keeps their initial values as constants.
import tensorflow as tf


class Net(tf.keras.Model):
    def __init__(self):
        super().__init__()
        self.dense = tf.keras.layers.Dense(1, kernel_initializer="ones")

    @tf.function
    def call(self, x):
        print("tracing", x.shape)
        return self.dense(x)


net = Net()
print(net(tf.ones((1, 2))))
net.dense.kernel.assign([[5.0], [5.0]])
print(net(tf.ones((1, 2))), net.call.experimental_get_tracing_count())
print(
    [
        o.type
        for o in net.call.get_concrete_function(tf.ones((1, 2))).graph.get_operations()
    ]
)
with tf.GradientTape() as t:
    y = net(tf.ones((1, 2)))
print(t.gradient(y, net.weights))
print(net(tf.ones((2, 2))))
