# Messages built from tensors in a graph.
import tensorflow as tf

@tf.function
def report(step, loss):
    bar = tf.strings.reduce_join(tf.repeat("#", step))
    tf.print("step " + tf.strings.as_string(step, width=3, fill="0"), bar, tf.strings.format("loss={}", loss), sep=" | ")
    return tf.strings.length(bar)


for step in tf.range(3):
    print(report(step, 1 / tf.cast(step + 1, tf.float32)))
