# Formatting a table with string ops, eagerly and in a graph.
import tensorflow as tf

def report(names, scores):
    lines = tf.strings.join([names, tf.strings.as_string(scores, precision=1, width=6)], ":")
    best = names[tf.argmax(scores)]
    tf.print(tf.strings.format("best={} of {}", [best, tf.size(names)]))
    return tf.strings.reduce_join(tf.boolean_mask(lines, names != "bob"), separator=" | ")


names, scores = tf.constant(["ann", "bob", "cy"]), tf.constant([7.25, 3.0, 11.5])
print(report(names, scores))
print(tf.function(report)(names, scores))
print([op.type for op in tf.function(report).get_concrete_function(names, scores).graph.get_operations()])
print(tf.concat([names, ["dee"]], 0)[::-1], tf.tile(names[:1], [2]), tf.where(scores > 5, names, ""))
for attempt in (lambda: names * 2, lambda: tf.cast(names, tf.int32), lambda: names + 1, lambda: tf.strings.length(scores)):
    try:
        attempt()
    except Exception as error:
        print(type(error).__name__)
