# A callable object as a generator, read lazily and restarted on each pass.
import tensorflow as tf

class Reader:
    def __init__(self):
        self.passes = 0

    def __call__(self):
        self.passes += 1
        for word in ("one", "three"):
            yield word, (len(word), [self.passes] * len(word))


reader = Reader()
spec = tf.TensorSpec([], tf.string), (tf.TensorSpec([], tf.int32), tf.TensorSpec([None], tf.int64))
dataset = tf.data.Dataset.from_generator(reader, output_signature=spec)
print(reader.passes)
for word, (size, marks) in dataset.repeat(2):
    print(word.numpy(), size.numpy(), marks.numpy())


def broken():
    yield 1
    raise KeyError("gone")


try:
    for x in tf.data.Dataset.from_generator(broken, output_signature=tf.TensorSpec([], tf.int32)):
        print(x)
except tf.errors.OpError as error:
    print(type(error).__name__)
