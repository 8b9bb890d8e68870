import os
import tempfile

import keras
import numpy as np
import tensorflow as tf

export_dir = os.path.join(tempfile.mkdtemp(), "base", "1")
base = keras.Sequential([keras.Input((2,)), keras.layers.Dense(2, kernel_initializer="ones")])
base.export(export_dir, verbose=False)


class Head(tf.Module):
    def __init__(self, path):
        self.base = tf.saved_model.load(path)
        self.w = tf.Variable([[0.5], [0.25]])

    @tf.function
    def __call__(self, x):
        return self.base.serve(x) @ self.w


model = Head(export_dir)
variables = [*model.base.trainable_variables, model.w]
print(len(model.trainable_variables), [v.shape for v in variables])
optimizer = keras.optimizers.SGD(0.01)


@tf.function
def step(x, y):
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(tf.square(model(x) - y))
    optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables))
    return loss


data = tf.data.Dataset.from_tensor_slices((np.eye(2, dtype="float32"), [[1.0], [2.0]])).batch(2)
print([f"{step(x, y):.4f}" for x, y in data.repeat(3)])

path = tf.train.Checkpoint(model=model).save(os.path.join(export_dir, "tuned"))
print([name.split("/.")[0] for name, _ in tf.train.list_variables(path) if "_all" not in name])
fresh = Head(export_dir)
tf.train.Checkpoint(model=fresh).restore(path).assert_consumed()
print(np.allclose(fresh(tf.eye(2)), model(tf.eye(2))))
predictions = data.map(lambda x, y: fresh.base.signatures["serve"](x)["output_0"])
print([each.shape for each in predictions])
