import tempfile

import tensorflow as tf


class Trainable(tf.Module):
    def __init__(self):
        self.model = tf.keras.Sequential(
            [tf.keras.Input((1,)), tf.keras.layers.Dense(1, kernel_initializer="zeros")]
        )
        self.optimizer = tf.keras.optimizers.SGD(0.1, momentum=0.5)

    @tf.function(input_signature=[tf.TensorSpec([None, 1]), tf.TensorSpec([None, 1])])
    def train(self, x, y):
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean((self.model(x) - y) ** 2)
        variables = self.model.trainable_variables
        self.optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables))
        return {"loss": loss}

    @tf.function(input_signature=[tf.TensorSpec([None, 1])])
    def infer(self, x):
        return {"y": self.model(x)}


x, y = tf.constant([[1.0], [2.0]]), tf.constant([[3.0], [5.0]])
module = Trainable()
module.train(x, y)
folder = tempfile.mkdtemp()
signatures = {name: getattr(module, name).get_concrete_function() for name in ("train", "infer")}
tf.saved_model.save(module, folder, signatures=signatures)
loaded = tf.saved_model.load(folder)
for _ in range(3):
    print(f"{loaded.signatures['train'](x=x, y=y)['loss']:.4f} {module.train(x, y)['loss']:.4f}")
print(loaded.infer(x)["y"].numpy().round(3), int(loaded.optimizer._iterations))
