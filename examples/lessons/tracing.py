import tensorflow as tf

@tf.function
def double(x):
    print("Tracing with", x)
    return x * 2

print(double(tf.constant([1.0])))
print(double(tf.constant([5.0])))
print(double(tf.constant([1.0, 2.0])))
