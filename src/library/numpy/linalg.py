"""np.linalg."""

from typing import Any

import numpy as np
from _tracelab import unsupported
from numpy import _native
from numpy._axes import axis_tuple

__lacks__ = """cholesky cond cross diagonal eig eigh eigvals eigvalsh lstsq matmul matrix_norm
matrix_rank matrix_transpose multi_dot outer pinv qr slogdet svd svdvals tensordot tensorinv
tensorsolve test trace vecdot vector_norm"""


class LinAlgError(ValueError):
    pass


def _floats(a: Any) -> Any:
    a = np.asarray(a)
    return a if a.dtype.kind == "f" else a.astype(float)


def _square(a: Any) -> Any:
    a = _floats(a)
    if a.ndim < 2 or a.shape[-1] != a.shape[-2]:
        raise LinAlgError("Last 2 dimensions of the array must be square")
    return a


def _vector_norm(sizes: Any, order: Any, axis: int) -> Any:
    if isinstance(order, str):
        raise ValueError(f"Invalid norm order '{order}' for vectors")
    if abs(order) == np.inf:
        return (np.max if order > 0 else np.min)(sizes, axis, keepdims=True)
    if order == 0:
        return np.sum(sizes != 0, axis, sizes.dtype, keepdims=True)
    return np.sum(sizes**order, axis, keepdims=True) ** (1 / order)


def norm(x: Any, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Any:
    x = _floats(x)
    axes = axis_tuple(axis, x.ndim)
    if ord is None or (ord, len(axes)) in ((2, 1), ("fro", 2)):
        squares = (
            np.vdot(x, x).reshape([1] * x.ndim)
            if axis is None
            else np.sum(x * x, axes, keepdims=True)
        )
        result = np.sqrt(squares)
    elif len(axes) == 1:
        result = _vector_norm(abs(x), ord, axes[0])
    elif len(axes) != 2:
        raise ValueError("Improper number of dimensions to norm.")
    elif ord in (1, -1, np.inf, -np.inf):
        summed, compared = axes if abs(ord) == 1 else axes[::-1]
        result = _vector_norm(_vector_norm(abs(x), 1, summed), ord * np.inf, compared)
    else:
        unsupported(f"np.linalg.norm of a matrix with ord={ord!r}")
    return result if keepdims else np.squeeze(result, axes)[()]


def det(a: Any) -> Any:
    """As NumPy does it, by way of the logarithm."""
    a = _square(a)
    value = _native.determinant(a.astype(float))
    return (np.sign(value) * np.exp(np.log(abs(value)))).astype(a.dtype)


def solve(a: Any, b: Any) -> Any:
    a, b = _square(a), _floats(b)
    if b.ndim == 1:
        return solve(a, b[:, None])[..., 0]
    if b.ndim == 0 or b.shape[-2] != a.shape[-1]:
        raise ValueError(f"solve: shapes {a.shape} and {b.shape} are not aligned")
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    left, right = (np.broadcast_to(x, batch + x.shape[-2:]).astype(float) for x in (a, b))
    try:
        return _native.solve(left, right).astype(np.result_type(a, b))
    except Exception as error:
        raise LinAlgError("Singular matrix") from error


def inv(a: Any) -> Any:
    a = _square(a)
    return solve(a, np.eye(a.shape[-1], dtype=a.dtype))


def matrix_power(a: Any, n: int) -> Any:
    _square(a)
    base = inv(a) if n < 0 else np.asarray(a)
    result = np.broadcast_to(np.eye(base.shape[-1], dtype=base.dtype), base.shape).copy()
    for bit in reversed(f"{abs(n):b}"):
        if bit == "1":
            result = result @ base
        base = base @ base
    return result
