# Slices share memory, while tensors keep their own values.
import numpy as np
import tensorflow as tf

base = np.zeros((2, 3), np.float32)
row, copy, turned = base[0], base.copy(), base.T
tensor = tf.constant(base)
row += 1
turned[2, 1] = 5
print(base, copy, tensor, row.base is base, np.shares_memory(base, turned))
back = tensor.numpy()
back[0, 0] = 9
print(tensor.numpy()[0, 0], base.reshape(-1).base is base, base.flatten().base)
