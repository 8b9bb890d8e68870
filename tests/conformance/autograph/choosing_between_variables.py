# A branch that picks a variable yields its value, which cannot be assigned.
import tensorflow as tf

a, b = tf.Variable(1), tf.Variable(2)
@tf.function
def pick(c, assign):
    v = a if c else b
    print(type(v).__name__)
    if assign:
        v.assign(9)
    return v
print(pick(tf.constant(False), False))
try:
    pick(tf.constant(True), True)
except Exception as e:
    print(type(e).__name__)
print(pick(True, True), a.numpy())
