# Strings as Python values, as tensors and in NumPy arrays.
import numpy as np
import tensorflow as tf


@tf.function
def greet(name, mode="short"):
  print("tracing", repr(name), mode)
  if mode == "short":
    return "hi " + name
  return tf.strings.join(["hello", name], separator=", ")


print(greet("ann"), greet("bob"), greet("ann"))
print(greet(tf.constant("cy")), greet(tf.constant("di")), greet(tf.constant("di"), "long"))
print(greet(np.array(["e", "f"]), mode="long"))
print(greet(b"g", "long"), greet(np.str_("h"), "long"))
print(greet.experimental_get_tracing_count())
