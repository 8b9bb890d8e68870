import os
import tempfile

import tensorflow as tf

folder = tempfile.mkdtemp()


class Net(tf.Module):
    def __init__(self, start):
        super().__init__()
        self.kernel = tf.Variable(tf.fill([2, 3], start), name="kernel")
        self.stack = [tf.Variable(start + i) for i in range(2)]
        self.heads = {"a/b": tf.Variable([start]), "c.d": (tf.Variable(int(start)), "text")}
        self.label = tf.Variable(["größe", ""] if start else ["", "x"])
        self.flag = tf.Variable(bool(start))
        self.same = self.kernel
        self.rate = 0.1


net = Net(5.0)
checkpoint = tf.train.Checkpoint(step=tf.Variable(7, dtype=tf.int64), net=net)
path = checkpoint.save(os.path.join(folder, "run", "ckpt"))
print(path[len(folder) :], sorted(os.listdir(os.path.join(folder, "run"))))
print(open(os.path.join(folder, "run", "checkpoint")).read())
for name, shape in tf.train.list_variables(path):
    print(name, shape)
print(checkpoint.save_counter)

fresh = Net(0.0)
again = tf.train.Checkpoint(net=fresh, step=tf.Variable(0, dtype=tf.int64))
status = again.restore(tf.train.latest_checkpoint(os.path.join(folder, "run")))
print(type(status).__name__, status.assert_consumed() is status)
print(fresh.kernel.numpy(), fresh.stack, fresh.heads, fresh.label, fresh.flag.numpy(), sep="\n")
print(int(again.step), again.save(os.path.join(folder, "run", "ckpt"))[-6:])

reader = tf.train.load_checkpoint(os.path.join(folder, "run"))
key = "net/kernel/.ATTRIBUTES/VARIABLE_VALUE"
print(reader.get_variable_to_shape_map()[key], reader.get_variable_to_dtype_map()[key])
print(reader.get_tensor(key), reader.has_tensor("nothing"))
print(repr(tf.train.load_variable(path, "step/.ATTRIBUTES/VARIABLE_VALUE")))

plain = tf.train.Checkpoint(v=tf.Variable([1, 2], dtype=tf.uint8))
written = plain.write(os.path.join(folder, "plain"))
print([name for name, _ in tf.train.list_variables(written)], tf.train.latest_checkpoint(folder))
plain.v.assign([0, 0])
plain.read(written).assert_consumed()
print(plain.v.numpy())

rooted = tf.train.Checkpoint(net, epoch=tf.Variable(3))
path = rooted.save(os.path.join(folder, "rooted"))
print([name.split("/.")[0] for name, _ in tf.train.list_variables(path)])
other = Net(0.0)
resumed = tf.train.Checkpoint(other, epoch=tf.Variable(0))
resumed.restore(path).assert_consumed()
print(other.stack[1].numpy(), int(resumed.epoch), int(resumed.save_counter))

generator = tf.random.Generator.from_seed(1)
path = tf.train.Checkpoint(generator=generator).write(os.path.join(folder, "random"))
first = generator.uniform([2], maxval=100, dtype=tf.int32)
tf.train.Checkpoint(generator=generator).read(path)
print(first.numpy(), generator.uniform([2], maxval=100, dtype=tf.int32).numpy())
