import os
import tempfile

import tensorflow as tf

folder = tempfile.mkdtemp()
prefix = os.path.join(folder, "ckpt")
path = tf.train.Checkpoint(v=tf.Variable([1.0, 2.0])).save(prefix)


def attempt(label, action):
    try:
        action()
        print(label, "works")
    except Exception as error:
        print(label, type(error).__name__)


def restoring(value, where=path):
    return lambda: tf.train.Checkpoint(v=tf.Variable(value)).restore(where).expect_partial()


attempt("number", lambda: tf.train.Checkpoint(step=3))
attempt("tensor", lambda: tf.train.Checkpoint(step=tf.constant(3)))
attempt("list", lambda: tf.train.Checkpoint(all=[1, tf.Variable(1)]).write(prefix))
attempt("no number", restoring([0.0, 0.0], prefix + "-9"))
attempt("folder", restoring([0.0, 0.0], folder))
attempt("shape", restoring([0.0]))
attempt("dtype", restoring([0, 0]))
attempt("no key", lambda: tf.train.load_variable(path, "w"))
attempt("empty folder", lambda: tf.train.list_variables(tempfile.mkdtemp()))
attempt("in a graph", tf.function(lambda: tf.train.Checkpoint().save(prefix)))
attempt("keep none", lambda: tf.train.CheckpointManager(tf.train.Checkpoint(), folder, 0))

module = tf.Module()
module.by_number = {1: tf.Variable(1)}
attempt("number as key", lambda: tf.train.Checkpoint(module=module).write(prefix))
module = tf.Module()
module.items = [tf.Variable(1), tf.Variable(2)]
del module.items[0]
attempt("item removed", lambda: tf.train.Checkpoint(module=module).write(prefix))
module.items = [1, 2]
module.items[0] = 3
attempt("numbers replaced", lambda: tf.train.Checkpoint(module=module).write(prefix))

data = path + ".data-00000-of-00001"
content = open(data, "rb").read()
with open(data, "wb") as file:
    file.write(bytes(255 - byte for byte in content[:-1]) + content[-1:])
attempt("damaged", lambda: tf.train.load_variable(path, "v/.ATTRIBUTES/VARIABLE_VALUE"))
os.remove(data)
attempt("no shard", restoring([0.0, 0.0]))
