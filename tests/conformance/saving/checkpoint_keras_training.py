import os
import tempfile

import keras
import tensorflow as tf

folder = tempfile.mkdtemp()
x = tf.reshape(tf.range(8.0), [4, 2]) / 4
y = x[:, :1] * 5 + 1


class Net(keras.Model):
    def __init__(self):
        super().__init__()
        self.l1 = keras.layers.Dense(2, kernel_initializer=keras.initializers.Constant(0.1))
        self.head = keras.Sequential(
            [keras.layers.BatchNormalization(), keras.layers.Dense(1, kernel_initializer="ones")]
        )

    def call(self, x, training=False):
        return self.head(self.l1(x), training=training)


def trainer():
    net, optimizer = Net(), keras.optimizers.Adam(0.1)

    @tf.function
    def step():
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(tf.square(net(x, training=True) - y))
        variables = net.trainable_variables
        optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables))
        return loss

    return tf.train.Checkpoint(net=net, optimizer=optimizer), step


checkpoint, step = trainer()
for _ in range(3):
    step()
path = checkpoint.save(os.path.join(folder, "ckpt"))
for name, shape in tf.train.list_variables(path):
    print(name.split("/.")[0], shape)
print("going on:", [round(float(step()), 2) for _ in range(2)])

resumed, step = trainer()
resumed.net(x)
status = resumed.restore(path)
print(int(resumed.optimizer.iterations), resumed.optimizer.built)
print("resumed:", [round(float(step()), 2) for _ in range(2)])
print(status.assert_consumed() is status)

inputs = keras.Input((2,))
model = keras.Model(inputs, keras.layers.Dense(1)(keras.layers.Dense(3)(inputs) + 1))
path = tf.train.Checkpoint(model).write(os.path.join(folder, "functional"))
print([name.split("/.")[0] for name, _ in tf.train.list_variables(path)])
before = model(x).numpy()
model.set_weights([weight * 0 for weight in model.get_weights()])
tf.train.Checkpoint(model).read(path).assert_consumed()
print((model(x).numpy() == before).all())
