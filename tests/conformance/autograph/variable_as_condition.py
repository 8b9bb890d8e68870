# Variables as conditions and loop counters.
import tensorflow as tf

flag, counter = tf.Variable(True), tf.Variable(0)
@tf.function
def run():
    while counter < 3:
        counter.assign_add(1)
        if flag:
            tf.print("on", counter)
        else:
            tf.print("off", counter)
        flag.assign(not flag)
    return counter
print(run())
counter.assign(1)
print(run())
print([(op.name, op.type) for op in run.get_concrete_function().graph.get_operations()])
