# Converted methods call super(), and properties are not converted.
import tensorflow as tf

class Base:
    def step(self, x):
        if x > 0:
            x = x - 1
        return x
class Child(Base):
    @property
    def sign(self):
        return 1 if self.last > 0 else -1
    @tf.function
    def step(self, x):
        return super().step(x) * 2
    @tf.function
    def signed(self, x):
        self.last = x
        return self.sign
    @staticmethod
    @tf.function
    def clamp(x):
        return x if x < 3 else 3
child = Child()
print(child.step(tf.constant(5)), Child.clamp(tf.constant(9)))
try:
    child.signed(tf.constant(1))
except Exception as e:
    print(type(e).__name__)
