import os
import pathlib
import tempfile

import tensorflow as tf

folder = pathlib.Path(tempfile.mkdtemp())
scalar = [tf.TensorSpec([])]


def attempt(label, action):
    try:
        action()
        print(label, "works")
    except Exception as error:
        print(label, type(error).__name__)


def saving(signatures=None, **attributes):
    module = tf.Module()
    for name, value in attributes.items():
        setattr(module, name, value)
    return lambda: tf.saved_model.save(module, folder / "model", signatures)


outside = tf.Variable(2.0)
uses_outside = tf.function(lambda x: x * outside, input_signature=scalar)
attempt("untracked", saving(f=uses_outside))
attempt("tracked", saving(f=uses_outside, v=[outside]))
attempt("plain object", lambda: tf.saved_model.save(object(), folder))
attempt("no trace", saving(tf.function(lambda x: x)))
attempt("plain function", saving(lambda x: x))
attempt("nested outputs", saving(tf.function(lambda x: [[x]], input_signature=scalar)))
attempt("none as output", saving(tf.function(lambda x: None, input_signature=scalar)))
attempt("variable as input", saving(tf.function(lambda v: v + 1).get_concrete_function(outside)))
attempt("in a graph", tf.function(saving()))
attempt("no model", lambda: tf.saved_model.load(folder))
attempt("the file", lambda: tf.saved_model.load(folder / "model" / "saved_model.pb"))
attempt("tags", lambda: tf.saved_model.load(folder / "model", tags=["train"]))
attempt("right tags", lambda: tf.saved_model.load(folder / "model", tf.saved_model.SERVING))

(folder / "words.txt").write_text("one two")
saving(words=tf.saved_model.Asset(folder / "words.txt"))()
os.remove(folder / "words.txt")
asset = tf.saved_model.load(folder / "model").words
print(os.listdir(folder / "model" / "assets"), tf.io.read_file(asset.asset_path))

os.remove(folder / "model" / "variables" / "variables.index")
attempt("no variables", lambda: tf.saved_model.load(folder / "model"))
file = folder / "model" / "saved_model.pb"
file.write_bytes(file.read_bytes()[:-9])
attempt("truncated", lambda: tf.saved_model.load(folder / "model"))
