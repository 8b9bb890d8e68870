# A generator is consumed while tracing, once.
import tensorflow as tf

def numbers():
    for i in range(3):
        print("yield", i)
        yield tf.constant(i)
source = numbers()
@tf.function
def first():
    return next(source)
@tf.function
def rest():
    total = 0
    for n in source:
        total += n
    return total
print(first(), first(), rest(), rest())
