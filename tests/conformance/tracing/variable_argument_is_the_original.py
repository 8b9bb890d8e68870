# The body sees the caller's own variable, also where it reaches it by another name.
import tensorflow as tf

a, b = tf.Variable(1.0, name="a"), tf.Variable(10.0, name="b")
a.tag = "first"
rates = {a.ref(): 2.0, b.ref(): 3.0}


@tf.function
def f(v):
  print("tracing", v is a, v.tag, v.name)
  return v * rates[v.ref()] + a


print(f(a), f(b))
print(len(f.get_concrete_function(a).captured_inputs))
