import collections
import copy
import os
import tempfile

import tensorflow as tf

Pair = collections.namedtuple("Pair", "left right")
prefix = os.path.join(tempfile.mkdtemp(), "ckpt")


class State(tf.Module):
    def __init__(self, n):
        self.pair = Pair(tf.Variable(n), [tf.Variable(n + 1)])
        self.ordered = collections.OrderedDict(z=tf.Variable(n + 2), a=tf.Variable(n + 3))
        self.half = tf.Variable([n, 0.5], dtype=tf.float16)
        self.empty = tf.Variable(tf.zeros([0, 3]))
        self.shapeless = tf.Variable(tf.range(n), shape=tf.TensorShape(None))
        self.child = tf.Module()
        self.child.parent = self
        self.mean = tf.keras.metrics.Mean()
        self.mean.update_state(n)


path = tf.train.Checkpoint(state=State(4), many=[tf.Variable(i) for i in range(40)]).write(prefix)
print([name.split("/.")[0] for name, _ in tf.train.list_variables(path)][38:])
state, many = State(1), [tf.Variable(0) for _ in range(40)]
tf.train.Checkpoint(state=state, many=many).read(path).assert_consumed()
print(state.pair.left.numpy(), state.pair.right[0].numpy(), [int(v) for v in state.ordered.values()])
print(state.half.numpy(), state.empty.shape, state.shapeless.numpy(), float(state.mean.result()))
print(sum(map(int, many)))

best = tf.train.Checkpoint(v=tf.Variable(1.0))
first = best.save(prefix)
best.v.assign(2.0)
second = best.save(prefix)
waiting = tf.train.Checkpoint()
waiting.restore(first).expect_partial()
waiting.restore(second).expect_partial()
waiting.v = tf.Variable(0.0)
print(waiting.v.numpy(), int(waiting.save_counter), copy.deepcopy(waiting.v).numpy())
