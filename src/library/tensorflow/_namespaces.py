"""Finds the members of `tf`, `tf.math` and the other namespaces when they are first used."""

from typing import Any

from _tracelab import modules, unsupported
from tensorflow._core import exported, exported_names, is_exported

_Module: Any = type(modules["builtins"])


def serve_names(members: dict[str, Any], prefix: str) -> None:
    """Makes the module with these members the namespace whose names start with `prefix`."""

    def find(name: str) -> Any:
        if is_exported(prefix + name):
            member = exported(prefix + name)
        elif exported_names(f"{prefix}{name}."):
            member = _make_namespace(prefix + name)
        elif prefix + name in ("initializers", "losses", "metrics", "optimizers"):
            import keras

            member = getattr(keras, name)
        else:
            _refuse(prefix, name)
        members[name] = member
        return member

    members["__getattr__"] = find
    members["__dir__"] = lambda: _real_names(prefix) or unsupported(f"`dir(tf.{prefix[:-1]})`")


def _make_namespace(path: str) -> Any:
    namespace = _Module(f"tensorflow.{path}")
    serve_names(vars(namespace), f"{path}.")
    modules[namespace.__name__] = namespace
    return namespace


def _real_names(prefix: str) -> list[str]:
    from tensorflow._real_names import NAMES

    return NAMES.get(prefix[:-1], "").split()


def _refuse(prefix: str, name: str) -> None:
    if name.startswith("_"):
        is_real = name in ("__all__", "__file__", "__internal__", "__path__")
    else:
        real_names = _real_names(prefix)
        is_real = not real_names or name in real_names
    if is_real:
        unsupported(f"`tf.{prefix}{name}`")
    module = f"tensorflow.{prefix}"[:-1]
    raise AttributeError(f"module '{module}' has no attribute '{name}'")
