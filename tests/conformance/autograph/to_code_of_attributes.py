# The generated code of a method that changes attributes and items under a condition.
import tensorflow as tf

class Tracker:
    def update(self, value, key):
        if value > self.best:
            self.best = value
            self.table["best"] = value
            self.table[key] = value
            self.inner.count += 1
        elif value == 0:
            return None
        x: int = 3
        return self.best + x
print(tf.autograph.to_code(Tracker.update))
