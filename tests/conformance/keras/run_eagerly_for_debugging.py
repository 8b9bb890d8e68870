# With functions run eagerly, a layer sees values.
import keras
import tensorflow as tf

class Peek(keras.layers.Layer):
    def call(self, x):
        print("eager" if tf.executing_eagerly() else "graph", x.shape)
        tf.print("sum", tf.reduce_sum(x))
        return x


model = keras.Sequential([keras.Input((2,), batch_size=1), Peek(), keras.layers.Dense(1, kernel_initializer="ones")])
predict = tf.function(lambda x: model(x))
predict(tf.ones((1, 2)))
predict(tf.ones((1, 2)) * 2)
tf.config.run_functions_eagerly(True)
print(predict(tf.ones((1, 2)) * 3))
