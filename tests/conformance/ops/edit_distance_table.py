# Edit distance with a row that is updated in nested graph loops.
import tensorflow as tf

@tf.function
def distance(a, b):
    a, b = tf.strings.bytes_split(a), tf.strings.bytes_split(b)
    row = tf.range(tf.size(b) + 1)
    for i in tf.range(tf.size(a)):
        previous = row
        row = tf.tensor_scatter_nd_update(row, [[0]], [i + 1])
        for j in tf.range(tf.size(b)):
            cost = tf.reduce_min([row[j] + 1, previous[j + 1] + 1, previous[j] + int(a[i] != b[j])])
            row = tf.tensor_scatter_nd_update(row, [[j + 1]], [cost])
    return row[-1]


print(distance(tf.constant("kitten"), tf.constant("sitting")), distance("ab", "ab"))
