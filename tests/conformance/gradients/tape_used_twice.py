# A plain tape gives one gradient.
import tensorflow as tf

x = tf.Variable(3.0)
with tf.GradientTape() as tape:
    y = x * x
print(tape.gradient(y, x))
for attempt in (lambda: tape.gradient(y, x), lambda: tape.watch(3.0), lambda: tf.gradients(y, x)):
    try:
        attempt()
    except Exception as e:
        print(type(e).__name__)
