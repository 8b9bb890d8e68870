# An optimizer's state is read and restored.
# tolerance: 1e-5
import keras
import numpy as np
import tensorflow as tf

w = tf.Variable([1.0, 1.0])
optimizer = keras.optimizers.Adam(0.1)
step = tf.function(lambda: optimizer.apply([w * [1.0, 3.0]], [w]))
step()
saved, start = [v.numpy() for v in optimizer.variables], w.numpy()
step()
after = w.numpy()
optimizer.set_weights(saved)
w.assign(start)
step()
print(saved, np.array_equal(after, w.numpy()))
