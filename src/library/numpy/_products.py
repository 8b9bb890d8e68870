"""Products of vectors and matrices."""

from math import prod
from typing import Any

import numpy as np
from numpy import _native
from numpy._axes import axis_tuple
from numpy._conversion import asarray
from numpy._ufunc import stored


def matmul(x1: Any, x2: Any, /, out: Any = None) -> Any:
    a, b = asarray(x1), asarray(x2)
    if not a.ndim or not b.ndim or a.shape[-1] != b.shape[-min(b.ndim, 2)]:
        raise ValueError(f"matmul: shapes {a.shape} and {b.shape} are not aligned")
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    dtype = np.result_type(a, b)
    working = int if dtype.kind in "biu" else np.promote_types(dtype, np.float32)
    left, right = np.atleast_2d(a), b[:, None] if b.ndim == 1 else b
    product = _native.matmul(asarray(left, working), asarray(right, working))
    shape = batch + a.shape[-2:-1] + (b.shape[-1:] if b.ndim > 1 else ())
    return stored(product.reshape(shape).astype(dtype), out)


def tensordot(a: Any, b: Any, axes: Any = 2) -> Any:
    a, b = asarray(a), asarray(b)
    of_a, of_b = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    of_a, of_b = axis_tuple(of_a, a.ndim), axis_tuple(of_b, b.ndim)
    summed = [a.shape[axis] for axis in of_a]
    if summed != [b.shape[axis] for axis in of_b]:
        raise ValueError(f"shapes {a.shape} and {b.shape} are not aligned")
    a, b = np.moveaxis(a, of_a, range(-len(summed), 0)), np.moveaxis(b, of_b, range(len(summed)))
    rows, columns = a.shape[: a.ndim - len(summed)], b.shape[len(summed) :]
    product = matmul(a.reshape(prod(rows), prod(summed)), b.reshape(prod(summed), prod(columns)))
    return product.reshape(rows + columns)


def dot(a: Any, b: Any) -> Any:
    a, b = asarray(a), asarray(b)
    return tensordot(a, b, (-1, -min(b.ndim, 2)))[()] if a.ndim and b.ndim else a * b


def inner(a: Any, b: Any, /) -> Any:
    return tensordot(a, b, (-1, -1))[()] if np.ndim(a) and np.ndim(b) else np.multiply(a, b)


def vdot(a: Any, b: Any, /) -> Any:
    return matmul(np.ravel(a), np.ravel(b))


def outer(a: Any, b: Any) -> Any:
    return np.multiply.outer(np.ravel(a), np.ravel(b))


def _labels(term: str, ndim: int) -> list[Any]:
    """The axes under an ellipsis are labelled -1, -2... from the right."""
    before, ellipsis, after = term.partition("...")
    unnamed = ndim - len(before) - len(after)
    if unnamed < 0 or (unnamed and not ellipsis):
        raise ValueError(f"einsum: the subscripts {term!r} do not fit {ndim} dimensions")
    return [*before, *range(-unnamed, 0), *after]


def einsum(subscripts: str, /, *operands: Any) -> Any:
    inputs, arrow, output = subscripts.replace(" ", "").partition("->")
    arrays = [asarray(operand) for operand in operands]
    terms = [_labels(term, a.ndim) for term, a in zip(inputs.split(","), arrays, strict=True)]
    used = [label for term in terms for label in term]
    unnamed = len({label for label in used if isinstance(label, int)})
    if not arrow:
        output = "..." + "".join(
            sorted(c for c in used if isinstance(c, str) and used.count(c) == 1)
        )
    kept = _labels(output, len(output.replace(".", "")) + unnamed)
    if not set(kept) <= set(used):
        raise ValueError("einsum: an output subscript is in no input")
    order = list(dict.fromkeys(kept + used))
    product = None
    for term, a in zip(terms, arrays):
        lengths = dict(zip(term, a.shape))
        if [lengths[label] for label in term] != list(a.shape):
            raise ValueError("einsum: the dimensions of a repeated subscript differ")
        strides = [
            sum(step for at, step in zip(term, a._strides) if at == label) for label in order
        ]
        aligned = a._view([lengths.get(label, 1) for label in order], strides)
        product = aligned if product is None else product * aligned
    return np.sum(product, tuple(range(len(kept), len(order))), np.result_type(*arrays))


def convolve(a: Any, v: Any, mode: str = "full") -> Any:
    short, long = sorted((np.atleast_1d(v), np.atleast_1d(a)), key=len)
    overlap = len(short) - 1
    margins = {"full": overlap, "same": (len(short) // 2, overlap // 2), "valid": 0}
    if mode not in margins or not short.size:
        raise ValueError("convolve takes vectors with elements, and 'full', 'same' or 'valid'")
    padded = np.pad(long, margins[mode])
    return padded._view((len(padded) - overlap, len(short)), (1, 1)) @ short[::-1]


def cov(m: Any, y: Any = None, rowvar: bool = True, bias: bool = False, ddof: Any = None) -> Any:
    given = [asarray(x, float) for x in (m, y) if x is not None]
    rows = np.vstack([x if rowvar else x.T for x in given])
    rows = rows - rows.mean(1, keepdims=True)
    freedom = rows.shape[1] - ((not bias) if ddof is None else ddof)
    return np.squeeze(rows @ rows.T * np.divide(1, max(freedom, 0)))


def corrcoef(x: Any, y: Any = None, rowvar: bool = True) -> Any:
    covariance = cov(x, y, rowvar)
    if not covariance.ndim:
        return covariance / covariance
    deviations = np.sqrt(np.diag(covariance))
    return np.clip(covariance / deviations[:, None] / deviations, -1, 1)
