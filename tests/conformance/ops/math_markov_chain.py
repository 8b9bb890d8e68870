# Powers of a matrix, in a loop.
import tensorflow as tf

@tf.function
def power(matrix, n):
    result = tf.eye(tf.shape(matrix)[0], dtype=matrix.dtype)
    while n > 0:
        if n % 2 == 1:
            result @= matrix
        matrix @= matrix
        n //= 2
    return result

print(power(tf.constant([[1, 1], [1, 0]], tf.int64), tf.constant(80)))
print(power(tf.constant([[0.75, 0.25], [0.5, 0.5]]), tf.constant(5)))
