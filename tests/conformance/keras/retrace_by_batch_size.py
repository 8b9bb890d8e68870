# A model's call is traced for each batch size, until its shape is relaxed.
import tensorflow as tf

class Net(tf.keras.Model):
    def __init__(self):
        super().__init__()
        self.dense = tf.keras.layers.Dense(1, kernel_initializer="ones")

    @tf.function(reduce_retracing=True)
    def call(self, x):
        print("tracing", x.shape)
        return self.dense(x)


net = Net()
for size in (1, 2, 3, 4):
    print(net(tf.ones((size, 2))).shape)
print(net.call.pretty_printed_concrete_signatures().count("Input Parameters"))
