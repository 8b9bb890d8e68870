# Q-learning on a table in a variable.
import tensorflow as tf

q = tf.Variable(tf.zeros([3, 2]))
tf.random.set_seed(8)


@tf.function
def learn(state):
    explores = tf.random.uniform(()) < 0.5
    action = tf.random.uniform((), 0, 2, tf.int32) if explores else tf.argmax(q[state], output_type=tf.int32)
    following = (state + action + 1) % 3
    target = tf.cast(following == 0, tf.float32) + 0.5 * tf.reduce_max(q[following])
    q.scatter_nd_add([[state, action]], [0.5 * (target - q[state, action])])
    return following


state = tf.constant(0)
for _ in range(12):
    state = learn(state)
print(q.numpy().round(3), state)
