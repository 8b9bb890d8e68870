# A model's own method is a tf.function with its own optimizer.
# tolerance: 1e-4
import tensorflow as tf

class Regressor(tf.keras.Model):
    def __init__(self):
        super().__init__()
        self.heads = {"mean": tf.keras.layers.Dense(1, kernel_initializer="zeros")}
        self.optimizer = tf.keras.optimizers.RMSprop(0.1)
        self.tracker = tf.keras.metrics.Mean(name="loss")

    def call(self, x):
        return self.heads["mean"](x)

    @tf.function
    def learn(self, x, y):
        print("tracing")
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean((self(x) - y) ** 2)
        self.optimizer.apply_gradients(zip(tape.gradient(loss, self.trainable_variables), self.trainable_variables))
        self.tracker(loss)
        return {m.name: m.result() for m in [self.tracker]}


model = Regressor()
for _ in range(3):
    print(model.learn(tf.constant([[1.0], [2.0]]), tf.constant([[2.0], [4.0]])))
print(len(model.variables), len(model.weights), model.built)
