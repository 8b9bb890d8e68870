# A tensor condition picks one of two layers, which build in its branches.
import keras
import tensorflow as tf

first = keras.layers.Dense(1, kernel_initializer="ones")
second = keras.layers.Dense(1, kernel_initializer=keras.initializers.Constant(-2.0))


@tf.function
def route(x):
    print("tracing")
    if tf.reduce_sum(x) > 0:
        y = first(x)
    else:
        y = second(x)
    return y


print(route(tf.ones((1, 2))), route(-tf.ones((1, 2))), first.built, second.weights[0].path)
