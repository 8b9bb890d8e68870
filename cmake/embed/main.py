"""Writes the library's Python modules into one C++ source, without what only readers need.

Usage: main.py LIBRARY_FOLDER OUTPUT.cpp [PACKS_FOLDER]

Comments, docstrings, annotations and the names of local variables go. Each statement stays on its
line, so that the library's frames in a traceback point into the real files. With PACKS_FOLDER, the
modules that packs.py names go to JSON files there instead.
"""

import json
import re
import sys
from pathlib import Path

from hints import parse_without_hints
from layout import write_compactly
from names import shorten_locals
from packs import pack_of


def stripped(path: Path) -> str:
    tree = parse_without_hints(path.read_text("utf-8"), str(path))
    shorten_locals(tree)
    return write_compactly(tree)


def stripped_through_cache(path: Path, cached: Path) -> str:
    changed = max(file.stat().st_mtime_ns for file in [path, *Path(__file__).parent.glob("*.py")])
    if not cached.exists() or cached.stat().st_mtime_ns <= changed:
        cached.write_text(stripped(path), "utf-8")
    return cached.read_text("utf-8")


def module_name(path: Path) -> str:
    name = ".".join(path.with_suffix("").parts)
    return name.removeprefix("stdlib.").removeprefix("private.").removesuffix(".__init__")


def exports_line(module: str, source: str) -> str:
    """Stripped source has one statement to a line, and single quotes."""
    calls = re.findall(r"^@?export\(('.*?')\)", source, re.MULTILINE)
    names = re.findall(r"'(.*?)'", "".join(calls))
    return f"{module} {' '.join(names)}\n" if names else ""


def write_packs(packs: dict[str, dict[str, str]], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, sources in packs.items():
        (folder / f"{name}.json").write_text(json.dumps(sources), "utf-8")


def main(library: Path, output: Path, packs_folder: Path | None = None) -> None:
    cache = output.with_suffix("")
    cache.mkdir(parents=True, exist_ok=True)
    entries = exports = ""
    packs: dict[str, dict[str, str]] = {}
    for path in sorted(library.rglob("*.py")):
        name = module_name(path.relative_to(library))
        source = stripped_through_cache(path, cache / f"{name}.py")
        if name.startswith("tensorflow"):
            exports += exports_line(name, source)
        if packs_folder and (pack := pack_of(name)):
            packs.setdefault(pack, {})[name] = source
            source = ""
        entries += f'    {{"{name}", R"python({source})python"sv}},\n'
    if packs_folder:
        write_packs(packs, packs_folder)
    output.write_text(
        f"""#include "library/embedded.h"

namespace tracelab::library {{

std::span<const python::EmbeddedModule> embedded_modules() {{
  using std::operator""sv;
  static constexpr python::EmbeddedModule kModules[] = {{
{entries}  }};
  return kModules;
}}

std::string_view embedded_exports() {{ return R"({exports})"; }}

}}  // namespace tracelab::library
""",
        "utf-8",
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
