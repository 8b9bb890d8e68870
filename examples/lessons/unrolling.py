import tensorflow as tf

@tf.function
def graph_loop(x):
    for _ in tf.range(100):
        x = x + 1
    return x

@tf.function
def python_loop(x):
    for _ in range(100):
        x = x + 1
    return x

for f in (graph_loop, python_loop):
    print(f.__name__, f(tf.constant(0)).numpy())
