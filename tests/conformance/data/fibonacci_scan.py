# Fibonacci numbers from scan, with a tuple as state.
import tensorflow as tf

ticks = tf.data.Dataset.from_tensors(0).repeat()
fibonacci = ticks.scan((0, 1), lambda pair, _: ((pair[1], pair[0] + pair[1]), pair[0]))
print([int(x) for x in fibonacci.take(10)])
even = fibonacci.filter(lambda x: x % 2 == 0).take_while(lambda x: x < 1000)
print(even.reduce(0, tf.add), even.element_spec)
history = tf.data.Dataset.range(3).scan(tf.zeros([0], tf.int64), lambda s, x: (tf.concat([s, [x]], 0), s))
print(history.element_spec, [x.tolist() for x in history.as_numpy_iterator()])
