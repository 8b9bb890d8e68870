# Unfreezing a layer shows only in a new trace.
# tolerance: 1e-5
import keras
import tensorflow as tf

base = keras.Sequential([keras.layers.Dense(2, kernel_initializer="ones"), keras.layers.BatchNormalization()], name="base")
base.trainable = False
inputs = keras.Input((2,))
model = keras.Model(inputs, keras.layers.Dense(1, kernel_initializer="ones")(base(inputs, training=False)))


def count(x):
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(model(x))
    return [g is not None for g in tape.gradient(loss, model.trainable_variables)]


traced = tf.function(count)
print(len(traced(tf.ones((2, 2)))))
base.trainable = True
print(len(traced(tf.ones((2, 2)))), count(tf.ones((2, 2))))
model.summary()
