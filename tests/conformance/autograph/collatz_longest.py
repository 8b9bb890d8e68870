# Nested while loops with a running maximum.
import tensorflow as tf

@tf.function
def longest(limit):
    best, best_start = 0, 0
    for start in tf.range(1, limit):
        n, steps = start, 0
        while n != 1:
            n = n // 2 if n % 2 == 0 else 3 * n + 1
            steps += 1
        if steps > best:
            best, best_start = steps, start
    return best_start, best
print(longest(tf.constant(30)))
print(sorted(f.signature.name.rsplit("_", 1)[0] for f in longest.get_concrete_function(tf.constant(1)).graph.as_graph_def().library.function))
