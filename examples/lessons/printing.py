import tensorflow as tf

@tf.function
def square(x):
    print("print sees", x)
    tf.print("tf.print sees", x)
    return x * x

for value in (2, 3, 4):
    square(tf.constant(value))
