import os
import tempfile

import tensorflow as tf

folder = tempfile.mkdtemp()


def started():
    iterator = iter(tf.data.Dataset.range(7).map(lambda x: x * 10).repeat(2).batch(2))
    return iterator, tf.train.Checkpoint(step=tf.Variable(0), iterator=iterator)


iterator, checkpoint = started()
manager = tf.train.CheckpointManager(checkpoint, folder, max_to_keep=3)
take = tf.function(lambda it: next(it))
print(next(iterator).numpy(), take(iterator).numpy())
path = manager.save()
print([key for key, _ in tf.train.list_variables(path)])
print([next(iterator).numpy() for _ in range(2)])
checkpoint.restore(path).assert_consumed()
print(take(iterator).numpy())

fresh, other = started()
other.restore(manager.latest_checkpoint).assert_consumed()
print([batch.numpy() for batch in fresh])
other.restore(other.save(os.path.join(folder, "ended")))
print(list(fresh))
