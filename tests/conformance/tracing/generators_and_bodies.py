# Bodies that are generators, or that return generators and iterators.
import tensorflow as tf


def squares(x):
  for i in range(3):
    yield x * i


for body in (squares, lambda a: list(squares(a)), lambda b: map(abs, [b]), lambda c: zip([c], [c]),
             lambda d: {"k": d}.items(), lambda e: sum(squares(e))):
  try:
    print(tf.function(body)(tf.constant(2)))
  except Exception as error:
    print(type(error).__name__)
