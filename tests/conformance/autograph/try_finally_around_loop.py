# try, finally and with blocks around graph control flow run while tracing.
import tensorflow as tf

import contextlib
@contextlib.contextmanager
def phase(name):
    print("enter", name)
    try:
        yield
    finally:
        print("leave", name)
@tf.function
def f(n):
    total = 0
    try:
        for i in tf.range(n):
            with phase("body"), tf.name_scope("step"):
                if i == 1:
                    continue
                total += i
    finally:
        print("finally", total.name)
    return total
print(f(tf.constant(4)), f(tf.constant(2)))
