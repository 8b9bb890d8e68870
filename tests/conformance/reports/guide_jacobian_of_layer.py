# Jacobians of Keras layers, with batch normalization mixing the batch.
import tensorflow as tf

x = tf.reshape(tf.sin(tf.range(12.0)), [4, 3])
dense, norm = tf.keras.layers.Dense(2, activation=tf.nn.elu), tf.keras.layers.BatchNormalization()
with tf.GradientTape(persistent=True) as tape:
    tape.watch(x)
    y = dense(x)
    z = norm(y, training=True)
print(tape.jacobian(y, dense.kernel).shape, tape.batch_jacobian(y, x).shape, tape.jacobian(z, x).shape)
print([(v.name, g.shape) for v, g in zip(dense.trainable_variables, tape.gradient(y, dense.trainable_variables))])
