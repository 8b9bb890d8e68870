# tf.print of nested structures, long tensors and floats.
import tensorflow as tf

import sys
@tf.function
def show(x):
    tf.print({"a": x[:2], "b": [x[0], "text", None]}, (1.5, True), output_stream=sys.stdout)
    tf.print(x, tf.reshape(x, [2, 5]) / 3, summarize=2, sep=" | ")
    tf.print("shape", x.shape, tf.shape(x), x.dtype, f"{x}")
show(tf.range(10.0))
