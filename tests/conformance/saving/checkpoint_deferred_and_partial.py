import os
import tempfile

import tensorflow as tf


class Dense(tf.Module):
    def __init__(self, units):
        self.units = units
        self.w = None

    @tf.function
    def __call__(self, x):
        if self.w is None:
            self.w = tf.Variable(tf.ones([x.shape[-1], self.units]))
        return x @ self.w


def holds(check):
    try:
        check()
        return True
    except AssertionError:
        return False


def report(status):
    checks = status.assert_nontrivial_match, status.assert_existing_objects_matched
    print([holds(check) for check in (*checks, status.assert_consumed)])


x = tf.constant([[1.0, 2.0]])
layer = Dense(2)
layer(x)
layer.w.assign([[1.0, 2.0], [3.0, 4.0]])
saved = tf.train.Checkpoint(layer=layer)
saved.listed = [tf.Variable(1.0)]
saved.listed.append(tf.Variable(2.0))
saved.mapped = {"one": saved.listed[0]}
saved.mapped["two"] = saved.listed[1]
path = saved.save(os.path.join(tempfile.mkdtemp(), "ckpt"))

late = tf.train.Checkpoint(layer=Dense(2))
status = late.restore(path)
report(status)
print(late.layer(x).numpy())
v2 = tf.Variable(0.0)
late.mapped = {"two": v2}
print(v2.numpy())
report(status)
late.listed = []
print(late.listed)
v1 = tf.Variable(0.0)
late.listed.append(v1)
print(v1.numpy())
report(status)
late.extra = tf.Variable(9.0)
report(status)

only_w = tf.Variable(tf.zeros([2, 2]))
status = tf.train.Checkpoint(layer=tf.train.Checkpoint(w=only_w)).restore(path).expect_partial()
print(only_w.numpy())
report(status)
report(tf.train.Checkpoint(other=tf.Variable(0.0)).read(path).expect_partial())
report(tf.train.Checkpoint(v=tf.Variable(0.0)).restore(None))
