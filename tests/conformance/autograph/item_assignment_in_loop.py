# Tensors take no item assignment; lists and variables do.
import tensorflow as tf

def on_tensor(x):
    for i in tf.range(2):
        x[i] = 0
    return x
def on_list(x):
    items = [0, 0]
    for i in tf.range(2):
        items[0] += x[i]
    return items
def by_tensor_index(x):
    items = [10, 20]
    return items[x[0]]
v = tf.Variable([5, 5])
def on_variable(x):
    for i in tf.range(2):
        v[i].assign(x[i] * 2)
    return v
for f in (on_tensor, on_list, by_tensor_index, on_variable):
    try:
        print(f.__name__, tf.function(f)(tf.constant([1, 2])))
    except Exception as e:
        print(f.__name__, type(e).__name__)
