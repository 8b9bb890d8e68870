# Each optimizer descends the same bowl.
# tolerance: 1e-5
import tensorflow as tf

optimizers = tf.keras.optimizers
for optimizer in (
    optimizers.SGD(0.1, momentum=0.8, nesterov=True),
    optimizers.Adam(0.1, amsgrad=True, clipnorm=1.0),
    optimizers.AdamW(0.1, weight_decay=0.1),
    optimizers.RMSprop(0.05, momentum=0.5, centered=True),
    optimizers.Adagrad(0.5, clipvalue=2.0),
    optimizers.SGD(optimizers.schedules.ExponentialDecay(0.2, 2, 0.5), global_clipnorm=3.0),
):
    w = tf.Variable([3.0, -1.0], name="w")
    step = tf.function(lambda: optimizer.apply_gradients([(2 * w, w)]))
    for _ in range(4):
        step()
    print(optimizer.name, w.numpy(), float(optimizer.learning_rate), [v.path for v in optimizer.variables])
