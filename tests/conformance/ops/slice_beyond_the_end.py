import tensorflow as tf

x = tf.constant([[1, 2], [3, 4]])
for begin in ([0, 0], [1, 0], [0, -1]):
    for run in (tf.slice, tf.function(lambda x, begin, size: tf.slice(x, begin, size))):
        try:
            print(run(x, begin, [2, 2]).numpy().tolist())
        except Exception as error:
            print(type(error).__name__)
