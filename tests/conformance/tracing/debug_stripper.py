# The debug stripper removes checks and prints from graphs, at any depth, and only while it is on.
import tensorflow as tf

total = tf.Variable(0.0)


@tf.function
def checked(x):
    tf.debugging.check_numerics(x, "Bad!")
    return tf.debugging.check_numerics(x * 2, "Worse!")


@tf.function
def chatty(x):
    total.assign_add(1.0)
    tf.debugging.assert_positive(x)
    for i in tf.range(2):
        tf.print("round", i)
        if x < 0:
            tf.print("negative")
            total.assign_add(x)
    tf.Assert(x > 0, [x])
    return checked(x)


def attempt(function, value):
    try:
        print(function(tf.constant(value)).numpy(), total.numpy())
    except tf.errors.InvalidArgumentError:
        print("refused")


for options in (
    {},
    {"debug_stripper": True},
    {"disable_meta_optimizer": True},
    {"disable_meta_optimizer": False, "debug_stripper": False},
):
    tf.config.optimizer.set_experimental_options(options)
    print(options)
    attempt(checked, float("inf"))
    attempt(chatty, 1.0)
    if options == {"debug_stripper": True}:
        attempt(chatty, -2.0)
