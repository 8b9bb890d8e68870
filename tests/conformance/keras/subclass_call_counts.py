# A model with unbuilt layers runs its call once more, to build them.
import numpy as np
import tensorflow as tf

class Net(tf.keras.Model):
    def __init__(self):
        super().__init__()
        self.blocks = [tf.keras.layers.Dense(n, kernel_initializer="ones") for n in (3, 2)]

    def call(self, x, training=False):
        print("call", training, tf.executing_eagerly())
        for block in self.blocks:
            x = block(x)
        return x


net = Net()
print(net(np.ones((1, 2))), net(tf.ones((1, 2)), training=True))
other = Net()


@tf.function
def predict(x):
    print("tracing")
    return other(x)


print(predict(tf.ones((1, 2))), [v.path for v in other.trainable_variables])
other.summary()
