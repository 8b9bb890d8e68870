"""Writes a module with no space to spare, and each statement on its original line."""

import ast
import io
import re
import tokenize
from itertools import pairwise

RUN_TOGETHER = re.compile(r"\w\w|\d\.|\w['\"]")


def statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])


def joined(tokens: list[str]) -> str:
    return tokens[0] + "".join(
        f" {token}" if RUN_TOGETHER.match(before[-1] + token[0]) else token
        for before, token in pairwise(tokens)
    )


def write_compactly(tree: ast.Module) -> str:
    text = ast.unparse(tree)
    pairs = zip(statements(tree), statements(ast.parse(text)))
    original_lines = {first_line(new): first_line(old) for old, new in pairs}
    lines: list[str] = []
    line: list[tokenize.TokenInfo] = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.string.strip():
            line.append(token)
        elif token.type == tokenize.NEWLINE and line:
            number, indent = line[0].start
            lines += [""] * (original_lines.get(number, 0) - 1 - len(lines))
            lines += (" " * (indent // 4) + joined([part.string for part in line])).split("\n")
            line = []
    return "\n".join(lines) + "\n"
