# Schedules give a rate for each step.
# tolerance: 1e-5
import tensorflow as tf

schedules = tf.keras.optimizers.schedules


class Warmup(schedules.LearningRateSchedule):
    def __call__(self, step):
        return 0.1 * tf.cast(step + 1, tf.float32)


for schedule in (
    schedules.ExponentialDecay(0.1, decay_steps=2, decay_rate=0.9, staircase=True),
    schedules.CosineDecay(0.1, 4),
    schedules.PolynomialDecay(0.1, 4, power=2.0),
    schedules.PiecewiseConstantDecay([1, 3], [1.0, 0.5, 0.1]),
    schedules.InverseTimeDecay(0.1, 2, 0.5),
    Warmup(),
):
    print([float(schedule(step)) for step in range(6)])
optimizer, w = tf.keras.optimizers.Adam(Warmup()), tf.Variable(1.0)
step = tf.function(lambda: optimizer.apply_gradients([(w * 1, w)]))
print(step(), step(), w.numpy(), optimizer.learning_rate)
