# Enum members and dtypes select code paths.
import enum
import tensorflow as tf


class Mode(enum.Enum):
  TRAIN = "train"
  EVAL = "eval"


@tf.function
def run(x, mode, dtype=tf.float32):
  print("tracing", mode, dtype.name)
  x = tf.cast(x, dtype)
  return {Mode.TRAIN: x * 2, Mode.EVAL: x}[mode]


for mode in (Mode.TRAIN, Mode("train"), Mode["EVAL"]):
  for dtype in (tf.float32, tf.as_dtype("float32"), tf.int64):
    run(tf.constant(1), mode, dtype)
print(run.experimental_get_tracing_count())
c = run.get_concrete_function(tf.constant(1), Mode.EVAL)
print(c(tf.constant(4)), c(tf.constant(4), Mode.EVAL, tf.float32))
print(c.structured_input_signature[0][2], type(c.structured_input_signature[0][1]).__name__)
