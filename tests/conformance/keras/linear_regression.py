# One Dense layer fits a line.
# tolerance: 1e-4
import tensorflow as tf

tf.keras.utils.set_random_seed(21)
x = tf.linspace(-1.0, 1.0, 16)[:, None]
y = 3 * x + 2 + tf.random.normal(x.shape, stddev=0.1)
model = tf.keras.Sequential([tf.keras.layers.Dense(units=1, input_dim=1)])
optimizer = tf.optimizers.SGD(learning_rate=0.3)


@tf.function
def train(steps):
    for step in tf.range(steps):
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean(tf.losses.MSE(y, model(x)))
        optimizer.apply_gradients(zip(tape.gradient(loss, model.variables), model.variables))
        if step % 10 == 0:
            tf.print("step", step)


train(tf.constant(30))
kernel, bias = model.get_weights()
print("slope %.3f, offset %.3f" % (kernel[0, 0], bias[0]))
