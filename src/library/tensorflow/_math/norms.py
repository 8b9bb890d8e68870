"""Norms, and scaling to a norm of 1."""

from typing import Any

from _tracelab import unsupported
from tensorflow._core import Tensor, convert_to_tensor, export, op_scope, raw
from tensorflow._math.reductions import reduce_max, reduce_sum

_INFINITY = float("inf")


def _vector_norm(x: Tensor, order: Any, axis: Any) -> Tensor:
    if order in ("euclidean", "fro", 2):
        return raw.Sqrt(reduce_sum(x * x, axis, keepdims=True))
    sizes = raw.Abs(x)
    if order in (1, _INFINITY):
        return (reduce_sum if order == 1 else reduce_max)(sizes, axis, keepdims=True)
    return raw.Pow(reduce_sum(raw.Pow(sizes, order), axis, keepdims=True), 1.0 / order)


def _matrix_norm(x: Tensor, order: Any, axes: Any) -> Tensor:
    if order in ("euclidean", "fro"):
        return _vector_norm(x, order, axes)
    if order == 2:
        unsupported("the spectral norm of a matrix (ord=2)")
    summed, compared = axes if order == 1 else reversed(axes)
    return reduce_max(_vector_norm(x, 1, summed), compared, keepdims=True)


@export("norm", "linalg.norm")
def norm(
    tensor: object,
    ord: Any = "euclidean",
    axis: Any = None,
    keepdims: object = None,
    name: str | None = None,
) -> Tensor:
    of_matrices = isinstance(axis, (list, tuple)) and len(axis) == 2 and axis[0] != axis[1]
    if of_matrices:
        is_known = ord in ("euclidean", "fro", 1, 2, _INFINITY)
    elif axis is None or isinstance(axis, int):
        axis = None if axis is None else [axis]
        is_known = ord == "euclidean" if isinstance(ord, str) else ord > 0
    else:
        raise ValueError(f"The axis of a norm is None, an integer or two unlike ones, not {axis}")
    if not is_known:
        raise ValueError(f"There is no {'matrix' if of_matrices else 'vector'} norm of order {ord}")
    with op_scope(name, "norm"):
        kept = (_matrix_norm if of_matrices else _vector_norm)(convert_to_tensor(tensor), ord, axis)
        return kept if keepdims else raw.Squeeze(kept, squeeze_dims=axis)


@export("linalg.normalize")
def normalize(
    tensor: object, ord: object = "euclidean", axis: object = None, name: str | None = None
) -> tuple[Tensor, Tensor]:
    with op_scope(name, "normalize"):
        tensor = convert_to_tensor(tensor)
        length = norm(tensor, ord, axis, keepdims=True)
        return tensor / length, length


@export("math.l2_normalize", "linalg.l2_normalize", "nn.l2_normalize")
def l2_normalize(
    x: object,
    axis: object = None,
    epsilon: object = 1e-12,
    name: str | None = None,
    dim: object = None,
) -> Tensor:
    if dim is not None and axis is not None:
        raise ValueError("dim is the old name of axis: give only one")
    with op_scope(name, "l2_normalize") as name:
        x = convert_to_tensor(x, name="x")
        squares = reduce_sum(raw.Square(x), axis if dim is None else dim, keepdims=True)
        return raw.Mul(x, raw.Rsqrt(raw.Maximum(squares, epsilon)), name=name)
