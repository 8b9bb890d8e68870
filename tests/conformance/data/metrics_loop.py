# A metric in variables, read before and after a loop over a dataset.
import tensorflow as tf

total, count = tf.Variable(0.0), tf.Variable(0.0)


@tf.function
def evaluate(dataset):
    before = total.read_value()
    tf.print("start", before)
    for batch in dataset:
        total.assign_add(tf.reduce_sum(batch["value"] * batch["weight"]))
        count.assign_add(tf.reduce_sum(batch["weight"]))
    return before, total / count


columns = {"value": [1.0, 2.0, 3.0, 4.0, 5.0], "weight": [1.0, 1.0, 0.0, 2.0, 1.0]}
dataset = tf.data.Dataset.from_tensor_slices(columns).batch(2)
print(evaluate(dataset), evaluate(dataset.take(0)), sep="\n")
graph = evaluate.get_concrete_function(dataset).graph
for op in graph.get_operations():
    print(op.name, op.type, sorted(c.name for c in op.control_inputs))
