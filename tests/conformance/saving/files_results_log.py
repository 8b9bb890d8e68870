import json
import os
import shutil
import tempfile
from pathlib import Path

import tensorflow as tf

with tempfile.TemporaryDirectory() as tmp:
    root = Path(tmp).resolve() / "models"
    module = tf.Module()
    module.v = tf.Variable(0)
    for version in range(1, 4):
        module.v.assign(version)
        tf.saved_model.save(module, str(root / str(version)))
        (root / str(version) / "assets.extra").mkdir(exist_ok=True)
        with (root / str(version) / "assets.extra" / "info.json").open("w") as file:
            json.dump({"version": version}, file, indent=2)
    shutil.rmtree(root / "1", ignore_errors=True)
    latest = max(root.iterdir(), key=lambda path: int(path.name))
    print(latest.name, int(tf.saved_model.load(latest).v))
    print(json.loads((latest / "assets.extra/info.json").read_text()))
    for folder, folders, files in os.walk(latest):
        folders.sort()
        depth = os.path.relpath(folder, latest).count(os.sep)
        print(" " * depth + os.path.basename(folder), sorted(set(files) - {"fingerprint.pb"}))
    print(os.path.realpath(latest / ".." / "2") == str(root / "2"))
