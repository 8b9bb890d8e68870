import tensorflow as tf

tax = tf.Variable(0.25)

@tf.function
def with_variable(net):
    return net * (1 + tax)

@tf.function
def with_argument(net, rate):
    return net * (1 + rate)

net = tf.constant(100.0)
for rate in (0.25, 0.5):
    tax.assign(rate)
    print(with_argument(net, tf.constant(rate)).numpy())
    print(with_variable(net).numpy())
