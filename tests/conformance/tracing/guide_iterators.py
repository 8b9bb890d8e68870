# A Python iterator is consumed while tracing, and keyed by identity.
import tensorflow as tf
import sys


@tf.function
def consume(iterator):
  tf.print("Value:", next(iterator), output_stream=sys.stdout)


it = iter([1, 2, 3])
for _ in range(3):
  try:
    consume(it)
  except Exception as e:
    print(type(e).__name__)
gen = (i * i for i in range(1, 5))
consume(gen)
consume(gen)
print(next(gen), consume.experimental_get_tracing_count())
