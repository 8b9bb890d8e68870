# Times the tracing of a loop that unrolls to 1,000 additions.
import time

import tensorflow as tf


def unrolled(x):
    for _ in range(1000):
        x = x + 1.0
    return x


times = []
for _ in range(5):
    start = time.perf_counter()
    concrete = tf.function(unrolled).get_concrete_function(tf.TensorSpec([], tf.float32))
    times.append(time.perf_counter() - start)
    assert sum(op.type == "AddV2" for op in concrete.graph.get_operations()) == 1000
print("seconds", min(times))
