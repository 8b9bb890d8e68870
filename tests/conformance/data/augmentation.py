# Random augmentation with seeds that come from a counter.
import tensorflow as tf

images = tf.data.Dataset.from_tensor_slices(tf.reshape(tf.range(12.0), [3, 2, 2]))
counter = tf.data.Dataset.counter()


def augment(image, seed):
    if tf.random.stateless_uniform([], seed) > 0.5:
        image = tf.reverse(image, [1])
    return image + tf.round(tf.random.stateless_normal([], seed))


augmented = tf.data.Dataset.zip((images, (counter, counter))).map(augment, tf.data.AUTOTUNE)
print(augmented.element_spec)
print(next(iter(augmented.batch(3))).numpy().tolist())
rng = tf.random.Generator.from_seed(1)
noisy = images.map(lambda image: rng.uniform([], 0, 100, tf.int32))
print([int(x) for x in noisy], [int(x) for x in noisy])
