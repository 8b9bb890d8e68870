# Gradients of a convolution, a pooling and a dense layer.
# tolerance: 1e-5
import tensorflow as tf

images = tf.reshape(tf.sin(tf.range(72.0)), (2, 6, 6, 1))
filters = tf.Variable(tf.reshape(tf.cos(tf.range(18.0)), (3, 3, 1, 2)))
dense = tf.Variable(tf.reshape(tf.linspace(-1.0, 1.0, 24), (8, 3)))

@tf.function
def gradients():
    with tf.GradientTape() as tape:
        x = tf.nn.elu(tf.nn.conv2d(images, filters, [1, 1, 1, 1], "VALID"))
        x = tf.nn.avg_pool(x, [1, 2, 2, 1], [1, 2, 2, 1], "SAME")
        logits = tf.reshape(x, (2, -1)) @ dense
        loss = tf.reduce_sum(tf.nn.softmax_cross_entropy_with_logits(tf.one_hot([0, 2], 3), logits))
    return loss, tape.gradient(loss, filters)

loss, gradient = gradients()
print(loss, tf.squeeze(gradient))
