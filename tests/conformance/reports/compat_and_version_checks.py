# Checks of the environment that scripts begin with.
import tensorflow as tf

import os
os.environ["TF_CPP_MIN_LOG_LEVEL"] = "2"
tf.get_logger().setLevel("ERROR")
tf.autograph.set_verbosity(0)
print(tf.__version__, tf.executing_eagerly(), len(tf.config.list_physical_devices("GPU")), tf.keras.backend.floatx())
print(tf.function(lambda: tf.constant(tf.executing_eagerly()))())
