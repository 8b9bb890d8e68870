# A Python counter guards an assignment only while tracing.
import tensorflow as tf

class Model(tf.Module):
    def __init__(self, scoped):
        self.v, self.counter, self.scoped = tf.Variable(0), 0, scoped
    @tf.function
    def __call__(self):
        if self.counter == 0:
            if self.scoped:
                with tf.init_scope():
                    self.counter += 1
                    self.v.assign_add(1)
            else:
                self.counter += 1
                self.v.assign_add(1)
        return self.v
for scoped in (False, True):
    m = Model(scoped)
    print([m().numpy() for _ in range(3)])
