# Recursion that only a tensor could end never ends while tracing.
import tensorflow as tf

@tf.function
def factorial(n):
    if n <= 1:
        return 1
    return n * factorial(n - 1)
print(factorial(4))
def plain(n):
    return 1 if n <= 1 else n * plain(n - 1)
try:
    tf.function(plain)(tf.constant(4))
except Exception as e:
    print(type(e).__name__)
