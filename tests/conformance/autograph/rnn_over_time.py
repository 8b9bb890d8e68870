# A recurrent cell over a time axis of unknown length.
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec([None, None, 2])])
def rnn(batch):
    steps = tf.transpose(batch, [1, 0, 2])
    state = tf.zeros([tf.shape(batch)[0], 2])
    states = tf.TensorArray(tf.float32, size=tf.shape(steps)[0])
    for t in tf.range(tf.shape(steps)[0]):
        state = state * 0.5 + steps[t]
        states = states.write(t, state)
    stacked = states.stack()
    print(state.shape, stacked.shape)
    return tf.transpose(stacked, [1, 0, 2])
print(rnn(tf.reshape(tf.range(12.0), [2, 3, 2])))
print(rnn(tf.ones([1, 1, 2])))
