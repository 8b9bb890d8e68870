import tensorflow as tf

def affine(x, w, b):
    y = tf.matmul(x, w)
    print("y is", y)
    return y + b

x = tf.constant([[1.0, 2.0]])
w = tf.constant([[3.0], [4.0]])
b = tf.constant(0.5)

print("eager:", affine(x, w, b).numpy())

graph_affine = tf.function(affine)
print("graph:", graph_affine(x, w, b).numpy())
