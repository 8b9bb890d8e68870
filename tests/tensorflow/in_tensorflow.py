"""TensorFlow's half of interchange.test.mjs. Usage: in_tensorflow.py FOLDER

Checks what Tracelab left in FOLDER, saves the same models there, and writes results.json.
"""

import json
import os
import sys
import traceback

import models
from google.protobuf import text_format

import tensorflow as tf


def run_in_sessions(folder):
    """As TensorFlow Serving and the C API do: through the graph's nodes and its saver."""
    for name in models.MODELS:
        with tf.compat.v1.Session(graph=tf.Graph()) as session:
            path = os.path.join(folder, name)
            meta_graph = tf.compat.v1.saved_model.load(session, ["serve"], path)
            for call in models.saved_calls(folder, name):
                signature = meta_graph.signature_def[call["signature"]]
                fetches = {key: info.name for key, info in signature.outputs.items()}
                outputs = session.run(fetches, {signature.inputs["x"].name: call["x"]})
                models.check_outputs(outputs, call)


def parse_graphs():
    """Returns how many there were, and why any was refused."""
    count, refusals = 0, []
    with open("graphs.jsonl") as file:
        for count, line in enumerate(file, 1):
            label, text = json.loads(line)
            try:
                graph_def = text_format.Parse(text, tf.compat.v1.GraphDef())
                # TensorFlow cannot import its own graphs with this op: they lack the variable's rank.
                if not any(node.op == "ResourceGatherNd" for node in graph_def.node):
                    with tf.Graph().as_default():
                        tf.import_graph_def(graph_def)
            except Exception as error:  # noqa: BLE001
                refusals.append(f"{label}: {type(error).__name__}: {error}")
    return {"count": count, "refusals": refusals}


def failure_of(step, folder):
    try:
        step(folder)
    except Exception:  # noqa: BLE001
        return traceback.format_exc()
    return ""


def main():
    os.chdir(sys.argv[1])
    results = {
        "version": tf.__version__,
        "load": failure_of(models.check_models, "tracelab"),
        "sessions": failure_of(run_in_sessions, "tracelab"),
        "checkpoints": failure_of(models.check_checkpoints, "tracelab"),
        "save": failure_of(models.save_models, "tensorflow"),
        "graphs": parse_graphs(),
    }
    with open("results.json", "w") as file:
        json.dump(results, file)


if __name__ == "__main__":
    main()
