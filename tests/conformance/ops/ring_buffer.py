# A replay buffer in variables.
import tensorflow as tf

class Buffer(tf.Module):
    def __init__(self, size):
        self.rows = tf.Variable(tf.zeros([size, 2]))
        self.count = tf.Variable(0)

    @tf.function
    def add(self, row):
        self.rows[self.count % self.rows.shape[0]].assign(row)
        self.count.assign_add(1)

    @tf.function
    def sample(self, n):
        places = tf.random.uniform([n], maxval=tf.minimum(self.count, 3), dtype=tf.int32)
        return tf.gather(self.rows, places)


tf.random.set_seed(0)
buffer = Buffer(3)
for i in range(4):
    buffer.add(tf.constant([i, -i], tf.float32))
print(buffer.rows, buffer.sample(2), buffer.sample(2), sep="\n")
for method, argument in ((buffer.add, tf.zeros(2)), (buffer.sample, 2)):
    print([op.name for op in method.get_concrete_function(argument).graph.get_operations()])
