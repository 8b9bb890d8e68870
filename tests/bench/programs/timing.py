# Times a workload, in TensorFlow and Tracelab alike. ../peers/measure.mjs is its JavaScript twin.
import time

import tensorflow as tf


def print_checksum(label, result):
    y = tf.cast(tf.reshape(result, [-1]), tf.float64)
    k = (tf.range(y.shape[0]) + 17000) % 32719
    probe = tf.cast(k * k % 32719 * k % 32719, tf.float64) / 16384.0 - 1.0
    print(label, float(tf.sqrt(tf.reduce_sum(y * y))), float(tf.reduce_sum(y * probe)))


def measure(f, args):
    def time_batch(calls):
        start = time.perf_counter()
        for _ in range(calls):
            result = f(*args)
        return time.perf_counter() - start, result

    print_checksum("third", time_batch(3)[1])
    calls = 1
    deadline = time.perf_counter() + 0.5
    while time.perf_counter() < deadline:
        if time_batch(calls)[0] < 0.002:
            calls *= 2
    times = []
    deadline = time.perf_counter() + 0.7
    while len(times) < 3 or time.perf_counter() < deadline:
        seconds, result = time_batch(calls)
        times.append(seconds / calls)
    print_checksum("last", result)
    print("seconds", min(times))
