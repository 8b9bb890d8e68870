"""`tf.einsum` and `tf.tensordot`."""

from collections.abc import Sequence
from typing import Any

from _tracelab import unsupported
from tensorflow._core import Tensor, convert_to_tensor, export, op_scope, raw, static_value
from tensorflow._math.matrices import matmul

# While an equation is worked on, an ellipsis is one label, which sorts before all letters.
_ELLIPSIS = "0"


def _parse(equation: str, count: int) -> tuple[list[str], str]:
    left, arrow, result = equation.replace(" ", "").replace("...", _ELLIPSIS).partition("->")
    terms = left.split(",")
    labels = "".join(terms)
    if not arrow:
        result = "".join(sorted(label for label in labels if labels.count(label) == 1))
    letters = (labels + result).replace(_ELLIPSIS, "")
    if _ELLIPSIS in equation or not all(c.isalpha() and c < "{" for c in letters):
        raise ValueError(f"The einsum equation {equation!r} is not of the form 'ij,jk->ik'")
    if len(terms) != count:
        raise ValueError(f"The einsum equation {equation!r} needs {len(terms)} inputs, not {count}")
    if any(result.count(label) > 1 or label not in labels + _ELLIPSIS for label in result):
        raise ValueError(
            f"The result of {equation!r} repeats a label, or has one that no input has"
        )
    return terms, result


def _contract(inputs: Sequence[object], terms: Sequence[str], result: str) -> Tensor:
    equation = f"{','.join(terms)}->{result}".replace(_ELLIPSIS, "...")
    return raw.Einsum(list(inputs), equation=equation)


@export("einsum", "linalg.einsum")
def einsum(
    equation: str, *inputs: Any, name: str | None = None, optimize: object = "greedy"
) -> Tensor:
    """Three or more inputs are multiplied from the left, whatever `optimize` says."""
    for operand in inputs:
        if not hasattr(operand, "shape"):
            raise AttributeError(f"einsum needs tensors or arrays, not a {type(operand).__name__}")
    terms, result = _parse(equation, len(inputs))
    operands = list(inputs)
    with op_scope(name, "einsum"):
        while len(terms) > 2:
            needed = "".join(terms[2:]) + result + _ELLIPSIS
            kept = "".join(label for label in dict.fromkeys(terms[0] + terms[1]) if label in needed)
            operands[:2] = [_contract(operands[:2], terms[:2], kept)]
            terms[:2] = [kept]
        return _contract(operands, terms, result)


def _paired_axes(axes: Any, rank: int) -> tuple[Sequence[int], Sequence[int]]:
    if isinstance(axes, int):
        if not 0 <= axes <= rank:
            raise ValueError(f"Cannot sum over {axes} axes of a tensor of rank {rank}")
        return range(rank - axes, rank), range(axes)
    if len(axes) != 2:
        raise ValueError(f"axes must be an integer, or a pair of lists, not {axes}")
    first, second = ([side] if isinstance(side, int) else side for side in axes)
    if len(first) != len(second):
        raise ValueError(f"The two lists of axes differ in length: {axes}")
    return first, second


def _product(sizes: Sequence[Any]) -> Any:
    product = 1
    for size in sizes:
        product = size * product
    return product


def _as_matrix(x: Tensor, axes: Sequence[int], summed_first: bool) -> tuple[Tensor, list[Any]]:
    """Also gives the sizes of the axes that stay."""
    sizes = [raw.Shape(x)[axis] if size is None else size for axis, size in enumerate(x.shape)]
    summed = [range(len(sizes))[axis] for axis in axes]
    free = [axis for axis in range(len(sizes)) if axis not in summed]
    groups = (summed, free) if summed_first else (free, summed)
    order = groups[0] + groups[1]
    if order != sorted(order):
        x = raw.Transpose(x, order, name="transpose")
    if any(len(group) != 1 for group in groups):
        x = raw.Reshape(x, [_product([sizes[axis] for axis in group]) for group in groups])
    return x, [sizes[axis] for axis in free]


@export("tensordot", "linalg.tensordot")
def tensordot(a: object, b: object, axes: object, name: str | None = None) -> Tensor:
    with op_scope(name, "Tensordot") as name:
        a, b = convert_to_tensor(a, name="a"), convert_to_tensor(b, name="b")
        axes = static_value(axes)
        if a.shape.rank is None or b.shape.rank is None or axes is None:
            unsupported("tf.tensordot whose ranks or axes are unknown while tracing")
        a_axes, b_axes = _paired_axes(axes, a.shape.rank)
        left, rows = _as_matrix(a, a_axes, summed_first=False)
        right, columns = _as_matrix(b, b_axes, summed_first=True)
        product = matmul(left, right)
        if len(rows) == len(columns) == 1:
            return product
        return raw.Reshape(product, rows + columns, name=name)
