# A whole training loop, tape included, inside one graph loop.
# tolerance: 1e-5
import tensorflow as tf

class Line(tf.Module):
    def __init__(self):
        self.w, self.b = tf.Variable(0.0), tf.Variable(0.0)
    def __call__(self, x):
        return self.w * x + self.b
model = Line()
speeds = [tf.Variable(0.0, trainable=False) for _ in model.trainable_variables]
@tf.function
def train(x, y, steps):
    loss = 0.0
    for _ in tf.range(steps):
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(tf.math.squared_difference(model(x), y))
        for v, s, g in zip(model.trainable_variables, speeds, tape.gradient(loss, model.trainable_variables)):
            v.assign_add(s.assign(0.8 * s - 0.05 * g))
    return loss
x = tf.linspace(-1.0, 2.0, 7)
print(train(x, 3 * x + 2, tf.constant(20)).numpy(), model.w.numpy(), model.b.numpy())
