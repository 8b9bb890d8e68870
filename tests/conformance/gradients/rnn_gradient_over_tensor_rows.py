# Backpropagation through time, over the rows of a tensor.
# tolerance: 1e-5
import tensorflow as tf

w = tf.Variable([[0.5, -0.3], [0.2, 0.8]])
@tf.function(input_signature=[tf.TensorSpec([None, 2])])
def step(xs):
    with tf.GradientTape() as tape:
        tape.watch(xs)
        h = tf.zeros([2])
        outputs = tf.TensorArray(tf.float32, 0, dynamic_size=True)
        for x in xs:
            h = tf.tanh(tf.linalg.matvec(w, h) + x)
            if h[0] > 0.9:
                break
            outputs = outputs.write(outputs.size(), h)
        loss = tf.reduce_sum(outputs.stack() ** 2)
    return [tf.convert_to_tensor(g) for g in tape.gradient(loss, [w, xs])]
print(step(tf.constant([[0.1, 0.2], [0.3, -0.4], [5.0, 0.0], [1.0, 1.0]])))
