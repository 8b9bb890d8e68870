# Each workload gives a tf.function and its arguments. ../peers has the same in JavaScript.
import math

import tensorflow as tf


def data(shape, seed, scale=1.0):
    k = (tf.range(math.prod(shape)) + 1000 * seed) % 32749
    noise = tf.cast(k * k % 32749 * k % 32749, tf.float32) / 16384.0 - 1.0
    return tf.reshape(noise * scale, shape)


def call():
    @tf.function
    def f(x):
        return x + 1.0

    return f, (tf.constant(2.0),)


def chain():
    @tf.function
    def f(x):
        for _ in range(50):
            x = x * 1.01
            x = x + 0.01
        return x

    return f, (data([16], 1),)


def loop():
    @tf.function
    def f(x, n):
        i = tf.constant(0)
        while i < n:
            x = x * 0.9999 + 0.5
            i += 1
        return x

    return f, (tf.constant(2.0), tf.constant(10000))


def gelu():
    @tf.function
    def f(x):
        return 0.5 * x * (1.0 + tf.tanh(0.7978845608 * (x + 0.044715 * x * x * x)))

    return f, (data([1024, 1024], 1, 4.0),)


def softmax():
    @tf.function
    def f(x):
        return tf.nn.softmax(x)

    return f, (data([1024, 1024], 1, 4.0),)


def layer_norm():
    gamma, beta = tf.Variable(data([1024], 2)), tf.Variable(data([1024], 3))

    @tf.function
    def f(x):
        centered = x - tf.reduce_mean(x, axis=-1, keepdims=True)
        variance = tf.reduce_mean(tf.square(centered), axis=-1, keepdims=True)
        return centered * tf.math.rsqrt(variance + 1e-5) * gamma + beta

    return f, (data([1024, 1024], 1, 4.0),)


def matmul(size):
    @tf.function
    def f(a, b):
        return tf.matmul(a, b)

    return f, (data([size, size], 1), data([size, size], 2))


def perceptron():
    w1, b1 = tf.Variable(data([784, 256], 2, 0.0625)), tf.Variable(data([256], 3, 0.125))
    w2, b2 = tf.Variable(data([256, 256], 4, 0.125)), tf.Variable(data([256], 5, 0.125))
    w3, b3 = tf.Variable(data([256, 10], 6, 0.125)), tf.Variable(data([10], 7, 0.125))

    def forward(x):
        h = tf.nn.relu(tf.matmul(x, w1) + b1)
        h = tf.nn.relu(tf.matmul(h, w2) + b2)
        return tf.matmul(h, w3) + b3

    return forward, [w1, b1, w2, b2, w3, b3]


def mlp(batch):
    forward, _ = perceptron()
    return tf.function(forward), (data([batch, 784], 1),)


def train_step():
    forward, weights = perceptron()

    @tf.function
    def f(x, labels):
        with tf.GradientTape() as tape:
            losses = tf.nn.softmax_cross_entropy_with_logits(labels=labels, logits=forward(x))
            loss = tf.reduce_mean(losses)
        for weight, gradient in zip(weights, tape.gradient(loss, weights)):
            weight.assign_sub(0.1 * gradient)
        return loss

    return f, (data([128, 784], 1), tf.one_hot(tf.range(128) % 10, 10))


def conv2d():
    kernel = tf.Variable(data([3, 3, 16, 32], 2))

    @tf.function
    def f(x):
        return tf.nn.conv2d(x, kernel, strides=1, padding="SAME")

    return f, (data([8, 32, 32, 16], 1),)


def two_branches():
    def branch(weights):
        x = weights
        for _ in range(8):
            x = tf.tanh(tf.matmul(x, weights))
        return x

    @tf.function
    def f(a, b):
        return branch(a) + branch(b)

    return f, (data([128, 128], 1, 0.125), data([128, 128], 2, 0.125))
