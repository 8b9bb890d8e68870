# A Python dict cannot be indexed by a tensor.
import tensorflow as tf

prices = {"a": 1, "b": 2}
@tf.function
def by_dict(key):
    return prices[key]
print(by_dict("a"))
try:
    by_dict(tf.constant("a"))
except Exception as e:
    print(type(e).__name__)
@tf.function
def by_gather(key):
    return tf.gather(list(prices.values()), tf.argmax(tf.equal(list(prices), key)))
print(by_gather(tf.constant("b")))
