# tf.print in a map and in the loop that reads it.
import tensorflow as tf

def noisy(x):
    tf.print("map", x)
    return x


@tf.function
def read(dataset):
    tf.print("before")
    for batch in dataset:
        tf.print("loop", batch)
    tf.print("after")


dataset = tf.data.Dataset.range(3).map(noisy).batch(2)
for batch in dataset:
    print("python", batch.numpy())
read(dataset)
