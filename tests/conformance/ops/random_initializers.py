# Weights from seeded random ops, and minibatches from a shuffled range.
import tensorflow as tf

tf.random.set_seed(11)
w = tf.Variable(tf.random.truncated_normal([3, 2], stddev=0.1), name="w")
b = tf.Variable(tf.random_normal_initializer(seed=1)([2]))
print(w, b, sep="\n")
order = tf.random.shuffle(tf.range(6))
for part in tf.split(order, 3):
    print(tf.gather(tf.range(6) * 10, part))
rng = tf.random.Generator.from_seed(5, alg="philox")
copy = tf.random.Generator.from_state(rng.state.read_value(), "philox")
print(rng.truncated_normal([2]), copy.truncated_normal([2]), rng.uniform_full_int([1]))
print(tf.random.stateless_categorical([[0.0, 0.0, 0.0]], 5, [7, 7]))
