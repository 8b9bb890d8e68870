import os
import tempfile

import tensorflow as tf
from tensorflow.io import gfile

os.chdir(tempfile.mkdtemp())
gfile.makedirs("data/train")
gfile.mkdir("data")
with gfile.GFile(gfile.join("data", "labels.txt"), "w") as file:
    file.write("cat\n")
    file.write(b"dog\r\n")
with gfile.GFile("data/labels.txt", "a") as file:
    file.write("größe")
with gfile.GFile("data/labels.txt") as file:
    print(file.name, file.mode, file.size(), repr(file.read(2)), file.tell(), file.readlines())
print(gfile.GFile("data/labels.txt", "rb").read(), gfile.stat("data/labels.txt").length)

tf.io.write_file("data/deep/raw.bin", tf.constant(b"\x00\x01"))
print(tf.io.read_file("data/deep/raw.bin"))
gfile.copy("data/labels.txt", "data/train/labels.txt")
gfile.rename("data/labels.txt", "data/old.txt")
print(sorted(gfile.listdir("data")), sorted(gfile.glob("data/*/*.*")), gfile.glob("none*"))
print(sorted((top, sorted(folders), files) for top, folders, files in gfile.walk("data")))
print(gfile.exists("data/labels.txt"), gfile.isdir("data"), gfile.stat("data").is_directory)

for action in (
    lambda: gfile.GFile("missing").read(),
    lambda: gfile.GFile("missing/file", "w").write("a"),
    lambda: gfile.GFile("data/old.txt").write("a"),
    lambda: gfile.GFile("data").read(),
    lambda: gfile.copy("data/old.txt", "data/train/labels.txt"),
    lambda: gfile.rename("data/old.txt", "data/train/labels.txt"),
    lambda: gfile.listdir("missing"),
    lambda: gfile.remove("missing"),
    lambda: gfile.remove("data"),
    lambda: gfile.rmtree("missing"),
    lambda: gfile.mkdir("a/b"),
    lambda: tf.io.read_file("missing"),
):
    try:
        action()
    except tf.errors.OpError as error:
        print(type(error).__name__)
gfile.rmtree("data")
print(os.listdir())
