# Two datasets as arguments, in a dict, and zipped in the loop.
import tensorflow as tf

@tf.function
def agreement(splits):
    print("tracing", sorted(splits))
    same = 0
    for truth, guess in zip(splits["truth"], splits["guess"]):
        if truth == guess:
            same += 1
    return same


make = tf.data.Dataset.from_tensor_slices
print(agreement({"truth": make([1, 2, 3]), "guess": make([1, 0, 3, 4])}))
print(agreement({"guess": make([5]), "truth": make([5, 5])}))
print(agreement({"truth": make(["a"]), "guess": make(["b"])}))
try:
    agreement({"truth": make([1]), "guess": [1]})
except Exception as error:
    print(type(error).__name__)
