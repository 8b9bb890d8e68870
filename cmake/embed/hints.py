"""Takes out of a module what is there only for readers and for the type checker."""

import ast
import re

HINT_MODULES = ("typing", "collections.abc")


def without_type_syntax(text: str) -> str:
    """Rewrites `type Alias = ...` and `def f[T]`, which the toolchain's Python 3.11 cannot read."""
    text = re.sub(r"(?m)^( *)type (\w+)(\[.*?\])? =", r"\1\2: TypeAlias =", text)
    return re.sub(r"(?m)^( *(?:def|class) \w+)\[.*?\](?=[(:])", r"\1", text)


def is_named(node: ast.AST, name: str) -> bool:
    return name in (getattr(node, "id", None), getattr(node, "attr", None))


def used_names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


class HintRemover(ast.NodeTransformer):
    """Takes out docstrings, and all that is there for the type checker."""

    def __init__(self) -> None:
        # A dataclass or a NamedTuple finds its fields by their annotations.
        self.declares_fields = False

    def visit_scope(self, node: ast.AST, declares_fields: bool) -> ast.AST:
        outer, self.declares_fields = self.declares_fields, declares_fields
        self.generic_visit(node)
        self.declares_fields = outer
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        is_record = any(is_named(base, "NamedTuple") for base in node.bases)
        return self.visit_scope(node, is_record or bool(node.decorator_list))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        if any(is_named(decorator, "overload") for decorator in node.decorator_list):
            return None
        node.returns = None
        return self.visit_scope(node, False)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        self.generic_visit(node)
        if is_named(node.annotation, "TypeAlias"):
            node.value = ast.Constant(None)
        if self.declares_fields and "ClassVar" not in used_names(node.annotation):
            node.annotation = ast.Constant(...)
            return node
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if is_named(node.test, "TYPE_CHECKING") else node


def remove_hint_imports(tree: ast.Module, idle: set[str]) -> None:
    for node in list(tree.body):
        if isinstance(node, ast.ImportFrom) and node.module in HINT_MODULES:
            node.names = [alias for alias in node.names if (alias.asname or alias.name) not in idle]
            if not node.names:
                tree.body.remove(node)


def fill_empty_bodies(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if node is not tree and getattr(node, "body", None) == []:
            vars(node)["body"] = [ast.Pass(lineno=0)]


def parse_without_hints(text: str, filename: str) -> ast.Module:
    tree = ast.parse(without_type_syntax(text), filename)
    names = used_names(tree)
    HintRemover().visit(tree)
    remove_hint_imports(tree, names - used_names(tree))
    fill_empty_bodies(tree)
    return tree
