# Values taken out of arrays are tensors to the cache, unlike those from tolist().
import numpy as np
import tensorflow as tf


@tf.function
def f(x):
  print("tracing", x)
  return x * 2


values = np.array([1.5, 2.5])
for v in values:
  f(v)
for v in values.tolist():
  f(v)
for v in np.arange(2):
  f(v)
for v in tf.range(2):
  f(v.numpy())
f(values.mean())
f(values[::-1])
f(values.astype(np.float16))
f(np.zeros((0, 2), np.uint8))
f(float("nan"))
f(float("nan"))
f(-0.0)
print(f(0), f.experimental_get_tracing_count())
