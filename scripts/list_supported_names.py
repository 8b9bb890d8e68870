"""Writes docs/names.md: the real names that the library defines.

Run it with TensorFlow installed, after a build. The engine lists all that each namespace holds, and
the real packages sort out the library's own helpers.
"""

import importlib
import os
import shlex
import subprocess
import textwrap
from functools import reduce
from pathlib import Path

ROOT = Path(__file__).parent.parent
STDLIB = ROOT / "src/library/stdlib"
PACKAGES = {"tf": "tensorflow", "keras": "keras", "np": "numpy"}
MODULES = """keras keras.activations keras.backend keras.constraints keras.export
keras.initializers keras.layers
keras.losses keras.metrics keras.models keras.ops keras.optimizers keras.optimizers.schedules
keras.random keras.regularizers keras.saving keras.utils np np.linalg np.random np.testing"""
LISTING = """
import keras, numpy as np
from tensorflow._core import exported_names
print(*[f"tf.{name}" for name in exported_names()])
for path in MODULES.split():
    members = vars(eval(path))
    names = [*members, *members.get("_HOMES", ()), *members.get("_ALIASES", ())]
    print(*[f"{path}.{name}" for name in names])
"""
HEADER = """# Supported names

`scripts/list_supported_names.py` writes this page from the library. Any other real name ends the run
with "not supported", and so does an argument that is not implemented.
[Compatibility](compatibility.md) has the differences.
"""


def defined_paths() -> set[str]:
    command = shlex.split(os.environ.get("TRACELAB", "node dist/cli.js"))
    program = ROOT / "build/list_names.py"
    program.write_text(f"MODULES = {MODULES!r}{LISTING}")
    output = subprocess.check_output([*command, "run", "--quiet", program], cwd=ROOT, text=True)
    return {path for path in output.split() if "._" not in path}


def is_real(path: str) -> bool:
    package, *names = path.split(".")
    # `tf.python` is no attribute: its modules have to be imported.
    modules = names[:-1] if names[0] == "python" else []
    try:
        module = importlib.import_module(".".join([PACKAGES[package], *modules]))
        value = reduce(getattr, names[len(modules) :], module)
    except AttributeError:
        return False
    return not isinstance(value, type(os))


def section(title: str, names: list[str]) -> str:
    text = " ".join(f"`{name}`" for name in sorted(names, key=lambda name: (name.lower(), name)))
    return f"\n## {title}\n\n{textwrap.fill(text, 100)}\n"


def main() -> None:
    namespaces: dict[str, list[str]] = {}
    for path in filter(is_real, defined_paths()):
        namespace, _, name = path.rpartition(".")
        namespaces.setdefault(namespace, []).append(name)
    order = sorted(namespaces, key=lambda name: (list(PACKAGES).index(name.split(".")[0]), name))
    sections = [section(f"`{namespace}`", namespaces[namespace]) for namespace in order]
    modules = [path.stem for path in STDLIB.glob("*.py")]
    modules += [path.parent.name for path in STDLIB.glob("*/__init__.py")]
    sections.append(section("Standard modules", modules))
    (ROOT / "docs/names.md").write_text(HEADER + "".join(sections))


if __name__ == "__main__":
    main()
