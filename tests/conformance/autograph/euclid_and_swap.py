# Tuple assignment inside a while loop.
import tensorflow as tf

@tf.function
def gcd(a, b):
    while b != 0:
        a, b = b, a % b
    return a
print(gcd(tf.constant(84), tf.constant(36)), gcd(84, 36), gcd(tf.constant(84, tf.int64), tf.constant(7, tf.int64)))
try:
    print(gcd(84, tf.constant(36)), gcd(tf.constant(84), 36))
except Exception as e:
    print(type(e).__name__)
