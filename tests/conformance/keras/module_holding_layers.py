# A tf.Module and a Keras layer do not see each other's variables.
import tensorflow as tf

class Wrapper(tf.Module):
    def __init__(self):
        super().__init__()
        self.dense = tf.keras.layers.Dense(1, kernel_initializer="ones")
        self.gain = tf.Variable(2.0)

    @tf.function
    def __call__(self, x):
        return self.gain * self.dense(x)


wrapper = Wrapper()
print(wrapper(tf.ones((1, 2))), len(wrapper.trainable_variables), len(wrapper.dense.trainable_variables))
