# A tape around a function with structured, integer and unused results.
import tensorflow as tf

@tf.function
def f(x, params):
    return {"y": x * params["w"], "i": tf.argmax(x), "z": (tf.exp(x), None)}
x, w, unused = tf.constant([0.0, 2.0]), tf.Variable(3.0), tf.Variable(1.0)
with tf.GradientTape(persistent=True) as tape:
    tape.watch(x)
    out = f(x, {"w": w, "u": unused})
print(tape.gradient(out["y"], [x, w, unused]))
print(tape.gradient(out["z"][0][0:1], w))
