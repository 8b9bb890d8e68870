import tensorflow as tf

def tower(x, name):
    with tf.name_scope(name):
        for _ in range(4):
            x = tf.tanh(x @ x)
    return x

@tf.function
def both(a, b):
    return tower(a, "left") + tower(b, "right")

a = tf.fill([128, 128], 0.1)
b = tf.fill([128, 128], 0.2)
for _ in range(10):
    total = both(a, b)
print(f"{total[0, 0]:.3f}")
