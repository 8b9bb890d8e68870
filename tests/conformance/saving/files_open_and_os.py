import io
import json
import os
import shutil
import tempfile

root = tempfile.mkdtemp(prefix="run-")
print(os.path.isdir(root), os.path.basename(root)[:4], os.listdir(root))
os.chdir(root)

os.makedirs("logs/train/1")
os.makedirs("logs/train", exist_ok=True)
with open("logs/config.json", "w") as file:
    json.dump({"rate": 0.1, "name": "größe"}, file, ensure_ascii=False)
    print(file.name, file.mode, file.closed, file.writable(), file.readable())
print(file.closed, os.path.getsize("logs/config.json"), os.stat("logs/config.json").st_size)
with open("logs/config.json", encoding="utf-8") as file:
    print(json.load(file))

with open("logs/train/loss.txt", "w") as file:
    for step in range(3):
        print(step, 1 / (step + 1), sep=",", file=file)
with open("logs/train/loss.txt", "a") as file:
    print(file.write("done\r\n"), file.tell())
with open("logs/train/loss.txt") as file:
    print(repr(file.readline()), [line for line in file], repr(file.read()))
with open("logs/train/loss.txt", "rb") as file:
    print(file.read(4), file.seek(-6, io.SEEK_END), file.read(), type(file).__name__)

for folder, folders, files in os.walk("logs"):
    print(folder, sorted(folders), sorted(files))
print([folder for folder, _, _ in os.walk("logs", topdown=False)])


def attempt(action, *args):
    try:
        action(*args)
    except OSError as error:
        print(type(error).__name__, error, error.errno, error.filename)


attempt(open, "missing.txt")
attempt(open, "missing/file.txt", "w")
attempt(open, "logs")
attempt(open, "logs/config.json", "x")
attempt(open, "logs/config.json/x", "w")
attempt(os.makedirs, "logs/train")
attempt(os.mkdir, "a/b")
attempt(os.rmdir, "logs")
attempt(os.rmdir, "logs/config.json")
attempt(os.remove, "logs")
attempt(os.listdir, "logs/config.json")
attempt(os.rename, "nothing", "something")
attempt(os.rename, "logs", "logs/train/inside")
attempt(shutil.rmtree, "nothing")
for misuse in (lambda: file.read(), lambda: open("x", "w").read(), lambda: open("x", "wb").write("a")):
    try:
        misuse()
    except (ValueError, TypeError) as error:
        print(type(error).__name__, isinstance(error, io.UnsupportedOperation))

print(shutil.copytree("logs", "copy"), shutil.copy("x", "copy"), shutil.move("copy", "logs"))
os.rename("logs/copy", "moved")
print(sorted(os.listdir("moved")), sorted(os.listdir("moved/train")), os.path.exists("logs/copy"))
print(os.path.relpath("moved/train", "logs/train"), os.path.normpath("a//b/./../../../c/"))
print(os.path.abspath("a/../b") == os.path.join(os.getcwd(), "b"), os.path.isfile("moved"))

with tempfile.TemporaryDirectory() as folder:
    with open(os.path.join(folder, "note"), "wb") as file:
        file.write(b"\x00\xff")
print(os.path.exists(folder))
shutil.rmtree(root)
print(os.path.exists(root))

stream = io.BytesIO(b"one\ntwo")
print(stream.readline(), stream.seek(0, 2), stream.write(b"!"), stream.getvalue())
