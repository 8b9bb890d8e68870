# BatchNormalization moves its statistics only while training.
# tolerance: 1e-5
import tensorflow as tf

norm = tf.keras.layers.BatchNormalization(momentum=0.5)
x = tf.constant([[1.0, 10.0], [3.0, 30.0], [8.0, 20.0]])
step = tf.function(lambda x, training: norm(x, training=training))
print(step(x, True), norm.moving_mean.numpy(), norm.moving_variance.numpy())
print(step(x, False), [w.name for w in norm.non_trainable_weights])
norm.trainable = False
print(norm(x, training=True), norm.trainable_weights)
print(tf.keras.layers.LayerNormalization()(x))
