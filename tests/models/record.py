"""Saves models with real TensorFlow 2.19.1, and records what it computes from the saved files.

Usage: python record.py FOLDER [NAME...]. Each model of recipes/ goes to FOLDER/NAME.
"""

import contextlib
import io
import json
import shutil
import sys
from pathlib import Path

from recipes import RECIPES

import numpy as np
import tensorflow as tf
from tensorflow.python.tools import saved_model_cli


def tensor_json(value):
    value = np.asarray(value)
    if value.dtype.kind in "OSU":
        items = [item.decode() if isinstance(item, bytes) else str(item) for item in value.flat]
        return {"dtype": "string", "shape": value.shape, "values": items}
    items = [float(str(item)) if value.dtype.kind == "f" else item.item() for item in value.flat]
    return {"dtype": value.dtype.name, "shape": value.shape, "values": items}


def info_json(info):
    shape = tf.TensorShape(info.tensor_shape)
    dims = None if shape.rank is None else [-1 if dim is None else dim for dim in shape]
    return {"name": info.name, "dtype": tf.as_dtype(info.dtype).name, "shape": dims}


def record_run(session, name, signature, inputs):
    arrays = {
        key: np.asarray(value, tf.as_dtype(signature.inputs[key].dtype).as_numpy_dtype)
        for key, value in inputs.items()
    }
    outputs = session.run(
        {key: info.name for key, info in signature.outputs.items()},
        {signature.inputs[key].name: array for key, array in arrays.items()},
    )
    return {
        "signature": name,
        "inputs": {key: tensor_json(arrays[key]) for key in sorted(arrays)},
        "outputs": {key: tensor_json(outputs[key]) for key in sorted(outputs)},
    }


def shown(folder):
    """What `saved_model_cli show --all` prints before its ops, whose order is not fixed."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        saved_model_cli._show_all(str(folder))
    return printed.getvalue().split("The MetaGraph with tag set")[0]


def record(recipe, folder):
    shutil.rmtree(folder, ignore_errors=True)
    np.random.seed(0)
    calls = recipe(str(folder))
    (folder / "fingerprint.pb").unlink(missing_ok=True)
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        signatures = tf.compat.v1.saved_model.load(session, ["serve"], str(folder)).signature_def
        runs = [record_run(session, name, signatures[name], inputs) for name, inputs in calls]
    expected = {
        "about": recipe.__doc__,
        "format": "saved_model",
        "saved_by": tf.__version__,
        "tags": ["serve"],
        "signatures": {
            name: {
                side: {key: info_json(info) for key, info in sorted(getattr(known, side).items())}
                for side in ("inputs", "outputs")
            }
            for name, known in sorted(signatures.items())
            if not name.startswith("__")
        },
        "runs": runs,
    }
    (folder / "expected.json").write_text(json.dumps(expected) + "\n")
    (folder / "show.txt").write_text(shown(folder))


if __name__ == "__main__":
    for name in sys.argv[2:] or RECIPES:
        record(RECIPES[name], Path(sys.argv[1]) / name)
