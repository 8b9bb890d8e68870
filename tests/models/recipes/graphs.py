"""Graphs as TensorFlow 1 built them."""

import tempfile
from pathlib import Path

import tensorflow as tf
from tensorflow.python.framework import function

from .saving import numbers, old_style_graph, save_graph, v1


def v1_nested_control_flow(folder):
    """Loops in loops and in branches, conds on one predicate that feed each other, and tf.case."""
    with old_style_graph():
        n = v1.placeholder(tf.int32, [], "n")
        x = v1.placeholder(tf.float32, [2], "x")
        flag = v1.placeholder_with_default(False, [], "flag")

        def triangle(i, total):
            inner = tf.while_loop(lambda j, _: j < i, lambda j, t: (j + 1, t + x), (0, total))
            return i + 1, tf.cond(i % 2 > 0, lambda: inner[1] * 0.5, lambda: inner[1])

        first, same = tf.cond(flag, lambda: (x + 1, x), lambda: (x * 3, x))
        second = tf.cond(flag, lambda: tf.cond(flag, lambda: first * 2, lambda: x), lambda: -first)
        grown = tf.while_loop(
            lambda v: tf.size(v) < n,
            lambda v: [tf.concat([v, x], 0)],
            [x],
            [tf.TensorShape([None])],
            maximum_iterations=3,
        )
        low, high = tf.raw_ops.Switch(data=x, pred=flag)
        outputs = {
            "nested": tf.while_loop(lambda i, _: i < n, triangle, (0, x))[1],
            "chained": second + same,
            "in_branch": tf.cond(
                n > 2,
                lambda: tf.while_loop(lambda i: i < 100, lambda i: [i * n], [1])[0],
                lambda: tf.constant(-1),
            ),
            "case": tf.case([(n < 1, lambda: x), (n < 4, lambda: x + 1)], lambda: x + 2),
            "grown": tf.reshape(grown, [-1]),
            "index": tf.raw_ops.Merge(inputs=[high * 2, low]).value_index,
        }
        save_graph(folder, {"serving_default": ({"n": n, "x": x, "flag": flag}, outputs)})
    given = [{"n": 0}, {"n": 3, "flag": True}, {"n": 5, "flag": False}, {"n": 20, "flag": True}]
    return [("serving_default", {"x": [1.5, -2], **inputs}) for inputs in given]


def v1_state(folder):
    """Reference variables that change in loops and branches, and a step of gradient descent."""
    with old_style_graph():
        n = v1.placeholder(tf.int32, [], "n")
        count = v1.get_variable("count", initializer=10)
        rows = v1.get_variable("rows", initializer=numbers(3, 2))
        weight = v1.get_variable("weight", initializer=2.0)

        def step(i):
            with tf.control_dependencies([v1.assign_add(count, i)]):
                return [i + 1]

        with tf.control_dependencies(tf.nest.flatten(tf.while_loop(lambda i: i < n, step, [0]))):
            after_loop = count.read_value() + 0
        chosen = tf.cond(
            n > 0, lambda: v1.assign_sub(count, n) + 0, lambda: v1.assign(count, 0) + 0
        )
        loss = tf.square(weight * 3 - tf.cast(n, tf.float32))
        with tf.control_dependencies(
            [v1.train.GradientDescentOptimizer(0.01).minimize(loss, var_list=[weight])]
        ):
            trained = weight.read_value() + 0
        with tf.control_dependencies([v1.assert_positive(n)]):
            scattered = v1.scatter_add(rows, [n], [[1.0, 2.0]]) + 0
        outputs = {"loop": after_loop, "branch": chosen, "train": trained, "scatter": scattered}
        save_graph(folder, {name: ({"n": n}, {"y": y}) for name, y in outputs.items()})
    calls = [("loop", 4), ("branch", 3), ("loop", 0), ("branch", 0), ("loop", 3)]
    calls += [("train", 1), ("train", 1), ("scatter", 1), ("scatter", 2)]
    return [(name, {"n": n}) for name, n in calls]


def v1_tensor_arrays(folder):
    """tf.scan, tf.map_fn and a TensorArray that grows, with a function that is called as an op."""
    with old_style_graph():
        x = v1.placeholder(tf.float32, [None, 2], "x")
        kernel = v1.get_variable("kernel", initializer=numbers(2, 2))

        @function.Defun(tf.float32, tf.float32, shape_func=lambda op: [op.inputs[0].shape])
        def cell(state, row):
            return tf.tanh(state + row)

        growing = tf.TensorArray(tf.float32, 0, dynamic_size=True, clear_after_read=False)
        growing = growing.write(2, x).write(0, x * 2)
        outputs = {
            "scan": tf.scan(lambda s, row: cell(tf.linalg.matvec(kernel, s), row), x, tf.zeros(2)),
            "map": tf.map_fn(tf.reduce_sum, x),
            "size": growing.size(),
            "joined": growing.write(1, x).concat(),
        }
        save_graph(folder, {"serving_default": ({"x": x}, outputs)})
    return [("serving_default", {"x": numbers(rows, 2)}) for rows in (3, 1)]


def v1_vocabulary(folder):
    """A table that the main op fills from an asset, with buckets for other words."""
    with tempfile.TemporaryDirectory() as scratch, old_style_graph():
        path = Path(scratch) / "words.txt"
        path.write_text("red\t7\ngreen\t8\r\nblue\t9")
        words = v1.placeholder(tf.string, [None], "words")
        numbered = tf.lookup.TextFileInitializer(str(path), tf.string, 0, tf.int64, -1)
        valued = tf.lookup.TextFileInitializer(str(path), tf.string, 0, tf.int32, 1)
        outputs = {
            "id": tf.lookup.StaticVocabularyTable(numbered, 5).lookup(words),
            "value": tf.lookup.StaticHashTable(valued, -1).lookup(words),
        }
        save_graph(
            folder,
            {"serving_default": ({"words": words}, outputs)},
            main_op=v1.tables_initializer(),
            assets_collection=v1.get_collection(v1.GraphKeys.ASSET_FILEPATHS),
        )
    return [("serving_default", {"words": ["blue", "pink", "red", "", "green"]})]


RECIPES = [v1_nested_control_flow, v1_state, v1_tensor_arrays, v1_vocabulary]
