"""Loads the SavedModel in the working folder, and makes the runs that its expected.json lists."""

import json

import numpy as np
import tensorflow as tf


def tensor(described):
    return tf.constant(described["values"], described["dtype"], described["shape"])


def results_of(run):
    if "signature" in run:
        function = loaded.signatures[run["signature"]]
    else:
        function = getattr(loaded, run["function"])
    results = function(**{name: tensor(each) for name, each in run["inputs"].items()})
    return results if isinstance(results, dict) else {"output_0": results}


def check(run):
    try:
        results = results_of(run)
    except Exception as error:
        if type(error).__name__ != run.get("raises"):
            raise
        return
    assert set(results) == set(run["outputs"])
    for name, described in run["outputs"].items():
        actual, wanted = results[name], tensor(described)
        assert (actual.dtype, actual.shape) == (wanted.dtype, wanted.shape), name
        if wanted.dtype.is_floating:
            np.testing.assert_allclose(actual, wanted, rtol=1e-4, atol=1e-5)
        else:
            assert tf.reduce_all(actual == wanted), name


with open("expected.json") as file:
    expected = json.load(file)
loaded = tf.saved_model.load(".", expected["tags"])
assert set(loaded.signatures) == set(expected["signatures"])
runs = [run for run in expected["runs"] if "unsupported_op" not in run]
for run in runs:
    check(run)
print(len(runs), "runs")
