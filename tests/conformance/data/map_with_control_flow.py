# AutoGraph converts the function of a map, even outside any tf.function.
import tensorflow as tf

def collatz_steps(n):
    steps = 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
    return steps


class Scaler:
    def __init__(self):
        self.factor = 2

    def __call__(self, x):
        print("tracing", self.factor)
        return x * self.factor if x > 3 else x


scaler = Scaler()
dataset = tf.data.Dataset.range(1, 7).map(collatz_steps).map(scaler)
scaler.factor = 100
print(list(dataset.as_numpy_iterator()))


@tf.function
def label(x):
    print("tracing label")
    return "big" if x > 5 else "small"


print([x.numpy() for x in dataset.map(label)], [x.numpy() for x in dataset.take(1).map(label)])
print(label.experimental_get_tracing_count())
