import tensorflow as tf

rows = tf.reshape(tf.range(6.0), [3, 2])
print(tf.vectorized_map(lambda row: tf.tensordot(row, row, 0), rows))
print(tf.vectorized_map(lambda pair: {"sum": pair[0] + pair[1], "one": 1}, (rows, rows[:1])))
print(tf.vectorized_map(lambda row: row * 2, rows[:0]))


def magnitude(row):
    print("tracing", row.shape)
    if row[0] > 1:
        return -row
    return row


try:
    tf.vectorized_map(magnitude, rows)
except tf.errors.OperatorNotAllowedInGraphError:
    print("not converted")
print(tf.vectorized_map(tf.function(magnitude), rows))

weights = tf.Variable([1.0, -1.0])
unused = tf.Variable(0.0)


def gradient_of_one(example):
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(example * weights) ** 2
    return tape.gradient(loss, [weights, unused])


print(tf.vectorized_map(gradient_of_one, rows))


@tf.function(input_signature=[tf.TensorSpec([None, 2])])
def scaled(x):
    scale = tf.reduce_max(x)
    result = tf.vectorized_map(lambda row: row * scale * weights, x)
    print(result.shape)
    return result


with tf.GradientTape() as tape:
    total = tf.reduce_sum(scaled(rows))
print(total, tape.gradient(total, weights))
print(tf.function(lambda x: tf.vectorized_map(tf.reduce_sum, x)).get_concrete_function(rows).outputs[0].shape)
