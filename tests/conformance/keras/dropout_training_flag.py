# Dropout draws anew on each call, and `training` makes a trace for each value.
# tolerance: 1e-5
import tensorflow as tf

drop = tf.keras.layers.Dropout(0.5, seed=4)


@tf.function
def run(x, training):
    print("tracing", training)
    return drop(x, training=training)


x = tf.ones((2, 4))
print(run(x, True), run(x, True), run(x, False), drop(x), drop(x, training=True))
print(drop.variables, drop.weights)
