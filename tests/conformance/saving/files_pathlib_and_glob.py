import fnmatch
import glob
import os
import pathlib
import tempfile
from pathlib import Path

path = Path("models") / "dense" / "./weights.tar.gz"
print(repr(path), path.name, path.stem, path.suffix, path.suffixes, path.parent, path.parts)
print(path.with_suffix(".zip"), path.with_name("a"), path.relative_to("models"), list(path.parents))
print(Path(), Path("/a", "/b").parts, "x" / Path("y"), Path("a") == Path("a/"), Path(".rc").suffix)
print(isinstance(path, os.PathLike), isinstance("a", os.PathLike), pathlib.PurePath("a").is_absolute())

with tempfile.TemporaryDirectory() as folder:
    root = Path(folder)
    (root / "a" / "b").mkdir(parents=True)
    (root / "a").mkdir(exist_ok=True)
    for name in ("ckpt-1.index", "ckpt-2.index", "a/ckpt-10.index", "a/b/notes.txt", ".hidden"):
        (root / name).write_text(name)
    print((root / "a/b/notes.txt").read_text(), (root / ".hidden").read_bytes())
    print((root / ".hidden").stat().st_size, (root / "a").is_dir(), (root / "z").exists())
    for found in (root.iterdir(), root.glob("*.index"), root.rglob("ckpt-*"), root.glob("*/*")):
        print([str(each.relative_to(root)) for each in sorted(found)])
    for pattern in ("*", "ckpt-[!1].*", "*/ckpt-??.index", "**/*.txt", "**", "a/", "z/*"):
        found = glob.glob(os.path.join(folder, pattern), recursive=True)
        print(pattern, sorted(each[len(folder) :] for each in found))
    (root / ".hidden").rename(root / "shown").unlink()
    (root / "shown").unlink(missing_ok=True)
    print(sorted(os.listdir(root)))

print(fnmatch.filter(["a.py", "b.pyi", "[x].py", "a+b"], "*.py"), fnmatch.fnmatch("a+b", "[a-c]+?"))
