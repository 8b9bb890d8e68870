# Each model that is passed to a tf.function makes its own trace.
# tolerance: 1e-5
import keras
import tensorflow as tf

keras.utils.set_random_seed(5)


def make():
    return keras.Sequential([keras.Input((2,)), keras.layers.Dense(2, "sigmoid"), keras.layers.Dense(1)])


@tf.function
def evaluate(model, x):
    print("tracing", model.name)
    return model(x)


online, target = make(), make()
x = tf.constant([[1.0, -1.0]])
print(evaluate(online, x), evaluate(target, x))
for slow, fast in zip(target.weights, online.weights):
    slow.assign(0.5 * slow + 0.5 * fast)
print(evaluate(target, x), evaluate.experimental_get_tracing_count())
