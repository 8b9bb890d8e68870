# An optimizer knows only the variables that it was built for.
# tolerance: 1e-5
import tensorflow as tf

optimizer = tf.keras.optimizers.Adam(0.1)


def train(model):
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(model(tf.ones((1, 2))))
    optimizer.apply_gradients(zip(tape.gradient(loss, model.trainable_variables), model.trainable_variables))


step = tf.function(train)
first, second = (tf.keras.layers.Dense(1, kernel_initializer="zeros") for _ in range(2))
step(first)
for run in (step, train):
    try:
        run(second)
    except ValueError:
        print("ValueError")
print(first.kernel.numpy(), optimizer.built, [tuple(v.shape) for v in optimizer.variables], optimizer.beta_1)
