import os
import tempfile

import tensorflow as tf

folder = tempfile.mkdtemp()


class CustomModule(tf.Module):
    def __init__(self):
        super().__init__()
        self.v = tf.Variable(1.0, name="scale")
        self.note = "not saved"

    @tf.function
    def __call__(self, x):
        print("Tracing with", x)
        return x * self.v

    @tf.function(input_signature=[tf.TensorSpec([], tf.float32)])
    def mutate(self, new_v):
        print("Tracing mutate")
        self.v.assign(new_v)

    @tf.function
    def never_called(self, x):
        return x


module = CustomModule()
module(tf.constant(0.0))
print("Saving model...")
tf.saved_model.save(module, folder)
print(sorted(set(os.listdir(folder)) - {"fingerprint.pb"}), sorted(os.listdir(folder + "/variables")))
print(tf.saved_model.contains_saved_model(folder), tf.train.list_variables(folder + "/variables/variables"))

imported = tf.saved_model.load(folder)
print(type(imported).__name__, type(imported.mutate).__name__, isinstance(imported, CustomModule))
print(imported(tf.constant(3.0)), imported.mutate(tf.constant(2.0)), imported(3.0), module.v.numpy())
print(imported.v, hasattr(imported, "note"), hasattr(imported, "variables"), imported.signatures)
print(imported.tensorflow_version)

for call in (
    lambda: imported(tf.constant([3.0])),
    lambda: imported(tf.constant(3)),
    lambda: imported("three"),
    lambda: imported(),
    lambda: imported.mutate(tf.constant([1.0])),
    lambda: imported.never_called(tf.constant(1.0)),
):
    try:
        call()
    except (TypeError, ValueError) as error:
        print(type(error).__name__)

optimizer = tf.keras.optimizers.SGD(0.05)
for _ in range(3):
    with tf.GradientTape() as tape:
        loss = (10.0 - imported(tf.constant(2.0))) ** 2
    variables = tape.watched_variables()
    optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables))
    print(f"Loss={loss.numpy():.2f} v={imported.v.numpy():.2f}")


@tf.function
def twice(x):
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = imported(imported(x))
    return y, tape.gradient(y, [x, imported.v])


print([f"{float(each):.3f}" for each in tf.nest.flatten(twice(tf.constant(2.0)))])

module.v.assign(0.0)
tf.train.Checkpoint(module).restore(folder).expect_partial()
print(module.v.numpy())
