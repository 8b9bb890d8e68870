# Mixing a batch with a shuffled copy of itself.
import tensorflow as tf

tf.random.set_seed(21)


@tf.function
def mixup(x, labels):
    order = tf.random.shuffle(tf.range(tf.shape(x)[0]))
    weight = tf.round(tf.random.uniform([tf.shape(x)[0], 1]) * 4) / 4
    y = tf.one_hot(labels, 3)
    return weight * x + (1 - weight) * tf.gather(x, order), weight * y + (1 - weight) * tf.gather(y, order)


for _ in range(2):
    x, y = mixup(tf.constant([[0.0], [4.0], [8.0]]), [0, 1, 2])
    print(x.numpy().ravel(), y.numpy().tolist())
