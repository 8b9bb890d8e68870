# A tensor that leaks through a global cannot be used.
import tensorflow as tf

x = None
@tf.function
def leaky(a):
    global x
    x = a + 1
    return a + 2
print(leaky(tf.constant(1)).numpy(), x)
for use in (lambda: x.numpy(), lambda: x + 1, lambda: tf.function(lambda b: b + x)(tf.constant(2))):
    try:
        use()
    except Exception as e:
        print(type(e).__name__)
