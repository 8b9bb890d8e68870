import tensorflow as tf


@tf.function
def f(x, returns, result):
    for i in tf.range(3):
        if not returns:
            continue
        if i > x:
            return result(i)
    return result(x)


for returns, result in [
    (True, lambda i: i),
    (False, lambda i: i),
    (True, lambda i: [i, 2]),
    (True, lambda i: "text"),
    (True, lambda i: None),
]:
    try:
        print(f(tf.constant(0), returns, result))
    except Exception as error:
        print(type(error).__name__)
