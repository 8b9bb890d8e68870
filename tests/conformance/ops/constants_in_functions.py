# tf.constant takes no symbolic tensor; stack and convert_to_tensor do.
import numpy as np
import tensorflow as tf

def pair_with(convert):
    def pair(x):
        return convert([x, x + 1])

    return pair


for convert in (tf.constant, tf.convert_to_tensor, tf.stack, tf.identity, np.array):
    for run in (pair_with(convert), tf.function(pair_with(convert))):
        try:
            print(run(tf.constant(1)))
        except Exception as error:
            print(type(error).__name__)
