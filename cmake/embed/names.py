"""Gives local variables short names. Whatever a caller can see keeps its own."""

import ast
import string
import symtable
from collections.abc import Iterator


def shared_names(scope: symtable.SymbolTable) -> set[str]:
    """The names that are globals, built-ins or class attributes anywhere in `scope`."""
    is_function = scope.get_type() == "function"
    names = {each.get_name() for each in scope.get_symbols() if each.is_global() or not is_function}
    return names.union(*map(shared_names, scope.get_children()))


def outermost_functions(tree: ast.AST) -> Iterator[ast.FunctionDef]:
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.FunctionDef):
            yield node
        else:
            yield from outermost_functions(node)


def names_spelled_as_text(node: ast.AST) -> list[str]:
    """Those of parameters, definitions, imports and patterns: all that is no ast.Name."""
    match node:
        case ast.arg(arg=name):
            return [name]
        case ast.Nonlocal(names=names):
            return names
        case ast.alias():
            return [node.asname or node.name.partition(".")[0]]
    return [name for field in ("name", "rest") if isinstance(name := getattr(node, field, 0), str)]


def shorten_in(function: ast.FunctionDef, shared: set[str]) -> None:
    nodes = list(ast.walk(function))
    kept = shared.union({"__class__"}, *map(names_spelled_as_text, nodes))
    uses = [node for node in nodes if isinstance(node, ast.Name)]
    if any(use.id == "locals" for use in uses):
        return
    letters = string.ascii_lowercase
    candidates = (first + second for first in ["", *letters.upper()] for second in letters)
    free = (name for name in candidates if name not in kept)
    short: dict[str, str] = {}
    for use in sorted(uses, key=lambda use: (use.lineno, use.col_offset)):
        if use.id not in kept:
            use.id = short.get(use.id) or short.setdefault(use.id, next(free))


def shorten_locals(tree: ast.Module) -> None:
    shared = shared_names(symtable.symtable(ast.unparse(tree), "<module>", "exec"))
    for function in outermost_functions(tree):
        shorten_in(function, shared)
