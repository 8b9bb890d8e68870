# A tensor stored on an object while tracing, used later in several ways.
import tensorflow as tf


class Cell:
  @tf.function
  def step(self, x):
    self.last = x + 1
    return x


cell = Cell()
cell.step(tf.constant(1))
print(cell.last)
other = tf.function(lambda y: y + cell.last)
for use in (lambda: cell.last + 1, lambda: cell.last.numpy(), lambda: int(cell.last),
            lambda: bool(cell.last), lambda: other(1), lambda: cell.step(cell.last),
            lambda: tf.Variable(cell.last), lambda: tf.constant(cell.last),
            lambda: cell.last.shape):
  try:
    print(use())
  except Exception as e:
    print(type(e).__name__)
