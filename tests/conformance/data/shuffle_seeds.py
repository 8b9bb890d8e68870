# A seeded shuffle gives TensorFlow's order, anew on each pass unless told otherwise.
import tensorflow as tf

Dataset = tf.data.Dataset


def show(dataset):
    print([int(x) for x in dataset])


anew = Dataset.range(10).shuffle(10, seed=3)
show(anew), show(anew), show(anew.repeat(2)), show(anew)
fixed = Dataset.range(10).shuffle(4, seed=3, reshuffle_each_iteration=False)
show(fixed), show(fixed.repeat(2))
tf.random.set_seed(1)
batches = Dataset.range(9).shuffle(4).batch(4)
for epoch in range(2):
    print([batch.tolist() for batch in batches.repeat(2).as_numpy_iterator()])
show(Dataset.range(7).repeat(2).shuffle(5, seed=0))
show(Dataset.range(5).shuffle(anew.cardinality()).repeat().take(12))
