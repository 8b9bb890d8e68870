# AutoGraph does not reach a layer's call, unless that is a tf.function itself.
import tensorflow as tf

class Flip(tf.keras.layers.Layer):
    def call(self, x):
        if tf.reduce_sum(x) > 0:
            return x
        return -x


class TracedFlip(tf.keras.layers.Layer):
    @tf.function
    def call(self, x):
        print("tracing")
        if tf.reduce_sum(x) > 0:
            return x
        return -x


x = tf.constant([-1.0, -2.0])
print(Flip()(x))
try:
    tf.function(Flip())(x)
except Exception as e:
    print(type(e).__name__)
layer = TracedFlip()
print(layer(x), layer(-x), tf.function(layer)(x))
