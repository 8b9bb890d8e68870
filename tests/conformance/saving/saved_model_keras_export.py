import contextlib
import io
import os
import tempfile

import keras
import numpy as np
import tensorflow as tf

os.chdir(tempfile.mkdtemp())
x = np.linspace(-1, 1, 8, dtype="float32").reshape(2, 4)

model = keras.Sequential(
    [
        keras.Input((4,), name="features"),
        keras.layers.Dense(3, activation="relu"),
        keras.layers.Dropout(0.5),
        keras.layers.BatchNormalization(),
        keras.layers.Dense(2, activation="softmax"),
    ]
)
with contextlib.redirect_stdout(io.StringIO()) as printed:
    model.export("exported")
print(printed.getvalue().split("Captures")[0])
loaded = tf.saved_model.load("exported")
print(list(loaded.signatures), np.allclose(loaded.serve(x), model(x)))
print([len(each) for each in (loaded.variables, loaded.trainable_variables)])
print([variable.name for variable in loaded.trainable_variables])
serving = loaded.signatures["serving_default"]
print(serving.structured_input_signature, serving.structured_outputs)
with tf.GradientTape() as tape:
    loss = tf.reduce_sum(loaded.serve(x) ** 2)
print([g is None or g.shape.as_list() for g in tape.gradient(loss, loaded.trainable_variables)])

tf.saved_model.save(model, "whole")
serving = tf.saved_model.load("whole").signatures["serving_default"]
print(serving.structured_input_signature, np.allclose(serving(inputs=x)["output_0"], model(x)))

left, right = keras.Input((4,), name="left"), keras.Input((1,), dtype="int32", name="right")
joined = keras.layers.Dense(2)(left) + keras.layers.Flatten()(keras.layers.Embedding(5, 2)(right))
pair = keras.Model({"left": left, "right": right}, {"sum": joined})
pair.export("pair", verbose=False)
ids = np.int32([[1], [4]])
served = tf.saved_model.load("pair").signatures["serve"](left=x, right=ids)
print(list(served), np.allclose(served["sum"], pair({"left": x, "right": ids})["sum"]))


class Net(keras.Model):
    def __init__(self):
        super().__init__()
        self.stack = [keras.layers.Dense(2), keras.layers.Dense(1)]

    def call(self, x):
        return self.stack[1](self.stack[0](x))


net = Net()
try:
    net.export("net")
except ValueError:
    print("not built")
net(x)
net.export("net", verbose=False)
loaded = tf.saved_model.load("net")
print(loaded.signatures["serve"].structured_input_signature, loaded.serve(x[:1]).shape)
tf.saved_model.save(net, "net_whole")
loaded = tf.saved_model.load("net_whole")
print(loaded.signatures["serving_default"].structured_input_signature, len(loaded.stack))

archive = keras.export.ExportArchive()
archive.track(model)
archive.add_endpoint("classify", lambda x: tf.argmax(model(x), 1), [tf.TensorSpec([None, 4])])
archive.add_variable_collection("head", model.layers[-1].weights)
archive.write_out("archive", verbose=False)
loaded = tf.saved_model.load("archive")
print(sorted(loaded.signatures), loaded.classify(x).dtype, [v.shape for v in loaded.head])
