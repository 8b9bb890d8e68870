"""Models that Tracelab and TensorFlow each save for the other. Both run this file."""

import json
import os

import keras
import numpy as np
import tensorflow as tf

VECTOR = tf.TensorSpec([None], tf.float32, name="x")


class Variables(tf.Module):
    def __init__(self):
        self.layers = [{"w": tf.Variable(tf.random.normal([3, 3]))} for _ in range(2)]
        self.calls = tf.Variable(40, dtype=tf.int64, trainable=False)
        self.offset = tf.constant([0.1, 0.2, 0.3])

    @tf.function(input_signature=[VECTOR])
    def __call__(self, x):
        for layer in self.layers:
            x = tf.tanh(tf.linalg.matvec(layer["w"], x)) + self.offset
        return {"y": x, "calls": self.calls + 1}


class TwoSignatures(tf.Module):
    def __init__(self):
        self.scale = tf.Variable(tf.random.uniform([]) + 1)

    @tf.function(input_signature=[VECTOR])
    def __call__(self, x):
        return {"y": x * self.scale}

    @tf.function(input_signature=[VECTOR])
    def invert(self, x):
        return {"y": x / self.scale, "largest": tf.argmax(x)}


class Branch(TwoSignatures):
    @tf.function(input_signature=[VECTOR])
    def __call__(self, x):
        return {"y": x * self.scale if tf.reduce_sum(x) > 0 else tf.exp(x)}


class Loop(TwoSignatures):
    @tf.function(input_signature=[VECTOR])
    def __call__(self, x):
        history = tf.TensorArray(tf.float32, 0, dynamic_size=True)
        while tf.reduce_max(tf.abs(x)) < 5:
            x = x * self.scale + tf.sign(x)
            history = history.write(history.size(), x)
        return {"y": x, "history": history.stack()}


class Strings(tf.Module):
    def __init__(self):
        self.words = tf.Variable(["größe", "", "a" * 200])

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string, name="x")])
    def __call__(self, x):
        joined = tf.strings.join([self.words, x], ": ")
        return {"y": joined, "length": tf.strings.length(joined)}


def network():
    layers = keras.layers
    return keras.Sequential(
        [
            keras.Input((3,), name="x"),
            layers.Dense(16, activation="relu"),
            layers.Reshape((4, 4, 1)),
            layers.Conv2D(2, 2, padding="same"),
            layers.BatchNormalization(),
            layers.MaxPooling2D(),
            layers.Flatten(),
            layers.Dropout(0.5),
            layers.Dense(2, activation="softmax"),
        ]
    )


NUMBERS = [[0.5, -1.0, 2.0], [-0.25, -1.0, 0.75]]
MODELS = {
    "variables": (Variables, NUMBERS),
    "two_signatures": (TwoSignatures, NUMBERS),
    "if": (Branch, NUMBERS),
    "while": (Loop, NUMBERS),
    "strings": (Strings, [["one", "é", ""]]),
    "keras": (network, [NUMBERS]),
}


def plain(value):
    value = np.asarray(value)
    return [each.decode() for each in value.tolist()] if value.dtype == object else value.tolist()


def gradient_of(function, x):
    x = tf.constant(x)
    if x.dtype == tf.string:
        return []
    with tf.GradientTape() as tape:
        tape.watch(x)
        outputs = function(x)
        loss = tf.reduce_sum(outputs["y" if "y" in outputs else "output_0"] ** 2)
    return plain(tape.gradient(loss, x))


def save_models(folder):
    """Beside each model lie a checkpoint, and what it computed before it was saved."""
    for name, (make, inputs) in MODELS.items():
        model, path = make(), os.path.join(folder, name)
        if name == "keras":
            model.export(path, verbose=False)
            functions = {"serving_default": lambda x, model=model: {"output_0": model(x)}}
        else:
            functions = {"serving_default": model.__call__}
            if name == "two_signatures":
                functions["invert"] = model.invert
            tf.saved_model.save(model, path, functions)
        calls = [
            {
                "signature": key,
                "x": x,
                "outputs": {k: plain(v) for k, v in function(tf.constant(x)).items()},
                "gradient": gradient_of(function, x),
            }
            for key, function in functions.items()
            for x in inputs
        ]
        with open(f"{path}.json", "w") as file:
            json.dump(calls, file)
        tf.train.Checkpoint(model=model).save(f"{path}.checkpoints/step")


def saved_calls(folder, name):
    with open(os.path.join(folder, f"{name}.json")) as file:
        return json.load(file)


def check_close(actual, expected):
    if expected and isinstance(expected, list) and isinstance(expected[0], str):
        assert actual == expected, (actual, expected)
    else:
        assert np.shape(actual) == np.shape(expected), (actual, expected)
        np.testing.assert_allclose(actual, expected, rtol=1e-5, atol=1e-6)


def check_outputs(outputs, call):
    assert set(outputs) == set(call["outputs"]), outputs
    for key, expected in call["outputs"].items():
        check_close(plain(outputs[key]), expected)


def check_models(folder):
    for name in MODELS:
        loaded = tf.saved_model.load(os.path.join(folder, name))
        for call in saved_calls(folder, name):
            signature, x = loaded.signatures[call["signature"]], tf.constant(call["x"])
            check_outputs(signature(x=x), call)
            check_close(gradient_of(signature, x), call["gradient"])
            if name == "keras":
                check_outputs({"output_0": loaded.serve(x)}, call)
            else:
                check_outputs(
                    loaded.invert(x) if call["signature"] == "invert" else loaded(x), call
                )
        print("loaded", name)


def check_checkpoints(folder):
    for name, (make, _) in MODELS.items():
        model, path = make(), os.path.join(folder, name)
        latest = tf.train.latest_checkpoint(f"{path}.checkpoints")
        tf.train.Checkpoint(model=model).restore(latest).assert_consumed()
        call = saved_calls(folder, name)[0]
        outputs = model(tf.constant(call["x"]))
        check_outputs({"output_0": outputs} if name == "keras" else outputs, call)
        print("restored", name)
