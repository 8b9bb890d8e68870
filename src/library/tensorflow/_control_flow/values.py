"""How Python structures enter and leave a branch or a loop."""

from collections.abc import Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._core import Tensor, Variable, convert_to_tensor
from tensorflow._nest import flatten, map_structure, pack_sequence_as


class Flowing:
    """The base of TensorArray: a leaf that travels through control flow as one tensor."""

    @property
    def flow(self) -> Tensor:
        raise NotImplementedError

    def _with_flow(self, flow: Tensor) -> Any:
        raise NotImplementedError

    def _merged(self, others: Sequence[Any], flow: Tensor) -> Any:
        """What comes out of branches that gave this and `others`."""
        raise NotImplementedError


def read_variables(structure: Any) -> Any:
    def read(leaf: Any) -> Any:
        return convert_to_tensor(leaf) if isinstance(leaf, Variable) else leaf

    return map_structure(read, structure)


def leaves_of(structure: Any) -> list[Any]:
    return flatten(structure, expand_composites=True)


def rebuild(structure: Any, leaves: Sequence[Any]) -> Any:
    return pack_sequence_as(structure, leaves, expand_composites=True)


def leaf_tensor(leaf: Any) -> Tensor:
    if isinstance(leaf, Flowing):
        return leaf.flow
    if leaf is None:
        raise with_fix(
            ValueError("None cannot pass through a graph loop"), "Use a tensor, such as zeros."
        )
    try:
        return convert_to_tensor(leaf)
    except ValueError:
        raise with_fix(
            TypeError(f"A {type(leaf).__name__} cannot pass through a graph's branch or loop"),
            "Carry tensors, or lists, tuples and dicts of them, and choose objects in Python.",
        ) from None


def leaf_like(original: Any, tensor: Tensor) -> Any:
    return original._with_flow(tensor) if isinstance(original, Flowing) else tensor


def check_callable(**functions: object) -> None:
    for name, function in functions.items():
        if not callable(function):
            raise with_fix(
                TypeError(f"'{name}' must be a function, not a {type(function).__name__}"),
                "Pass the function without calling it, or write 'lambda: ...'.",
            )
