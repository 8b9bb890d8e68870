# Variables cannot be made anew in graph branches and loops on each call.
import tensorflow as tf

class Lazy:
    v = None
    @tf.function
    def get(self, c):
        if self.v is None:
            self.v = tf.Variable(5)
        if c:
            self.v.assign_add(1)
        return self.v + 0
lazy = Lazy()
print(lazy.get(tf.constant(True)), lazy.get(tf.constant(False)), lazy.get.experimental_get_tracing_count())
@tf.function
def in_loop(n):
    for _ in tf.range(n):
        tf.Variable(1)
try:
    in_loop(tf.constant(2))
except Exception as e:
    print(type(e).__name__)
