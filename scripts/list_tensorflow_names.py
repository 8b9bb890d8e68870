"""Writes src/library/tensorflow/_real_names.py: the names in each of TensorFlow's namespaces.

With them, a real name that Tracelab lacks is "not supported", and only a typo is an AttributeError.
Run it with TensorFlow installed, after the library has gained a namespace.
"""

import importlib
import re
import textwrap
from functools import reduce
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "src/library/tensorflow"
HEADER = '"""Written by scripts/list_tensorflow_names.py from TensorFlow {version}."""\n\n'
# Reachable as attributes only once imported, so dir() leaves them out.
SUBMODULES = {"": {"python", "keras"}}
# Too long to ship: every name in these counts as real.
UNLISTED = ("raw_ops", "compat.v1", "python", "__operators__")


def exported_namespaces() -> set[str]:
    namespaces = {""}
    for path in PACKAGE.rglob("*.py"):
        for arguments in re.findall(r"^@?export\(([^)]*)\)", path.read_text(), re.MULTILINE):
            for name in re.findall(r'"([^"]*)"', arguments):
                parts = name.split(".")
                namespaces.update(".".join(parts[:length]) for length in range(len(parts)))
    return {namespace for namespace in namespaces if not namespace.startswith(UNLISTED)}


def entry(tensorflow: object, namespace: str) -> str:
    module = reduce(getattr, namespace.split(".") if namespace else [], tensorflow)
    names = {name for name in dir(module) if not name.startswith("_")}
    text = " ".join(sorted(names | SUBMODULES.get(namespace, set())))
    lines = "".join(f'        "{line} "\n' for line in textwrap.wrap(text, 88))
    return f'    "{namespace}": (\n{lines}    ),\n'


def main() -> None:
    tensorflow = importlib.import_module("tensorflow")
    entries = "".join(entry(tensorflow, name) for name in sorted(exported_namespaces()))
    header = HEADER.format(version=tensorflow.__version__)
    (PACKAGE / "_real_names.py").write_text(f"{header}# fmt: off\nNAMES = {{\n{entries}}}\n")


if __name__ == "__main__":
    main()
