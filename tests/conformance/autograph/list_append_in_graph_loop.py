# A Python list filled inside a graph loop leaks the body's tensors.
import tensorflow as tf

@tf.function
def collect(n):
    items = []
    for i in tf.range(n):
        items.append(i * 2)
    print(len(items), items)
    return tf.stack(items)
try:
    collect(tf.constant(3))
except Exception as e:
    print(type(e).__name__)
