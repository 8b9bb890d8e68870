import os
import tempfile

import tensorflow as tf

folder = tempfile.mkdtemp()
module = tf.Module()
module.v = tf.Variable(1.0)
module.f = tf.function(lambda x: x * module.v, input_signature=[tf.TensorSpec([])])
here = "/job:localhost"
options = tf.saved_model.SaveOptions(
    experimental_io_device=here, experimental_custom_gradients=False
)
tf.saved_model.save(module, folder, options=options)
print(sorted(os.listdir(folder)), options.experimental_io_device)
loaded = tf.saved_model.load(
    folder, options=tf.saved_model.LoadOptions(experimental_io_device=here)
)
print(loaded.f(3.0))

options = tf.train.CheckpointOptions(experimental_io_device=here)
checkpoint = tf.train.Checkpoint(module)
path = tf.train.CheckpointManager(checkpoint, folder, 1).save(options=options)
module.v.assign(3)
checkpoint.restore(path, options=options)
print(module.v.numpy())
