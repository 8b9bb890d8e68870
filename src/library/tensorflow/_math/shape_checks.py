"""Assertions about dtypes, ranks and shapes. What is known while tracing is checked then."""

from collections.abc import Iterable
from typing import Any

from _tracelab import unsupported
from tensorflow._core import (
    Tensor,
    as_dtype,
    convert_to_tensor,
    export,
    op_scope,
    raw,
    static_value,
)
from tensorflow._math.checks import Assert


def _worded(message: object, problem: str) -> str:
    return f"{message} {problem}" if message else problem


def _require(condition: Any, message: object, problem: str) -> None:
    """The condition is a bool, or a tensor when only the run can tell."""
    if isinstance(condition, Tensor):
        Assert(condition, [_worded(message, problem)])
    elif not condition:
        raise ValueError(_worded(message, problem))


def _known(value: object) -> Any:
    known = static_value(value)
    return value if known is None else known


def _rank(x: Tensor) -> Any:
    return raw.Rank(x) if x.shape.rank is None else x.shape.rank


@export("assert_rank", "debugging.assert_rank")
def assert_rank(x: object, rank: object, message: object = None, name: str | None = None) -> Any:
    with op_scope(name, "assert_rank"):
        x = convert_to_tensor(x, name="x")
        _require(_rank(x) == _known(rank), message, f"The shape {x.shape} is not of rank {rank}.")
        return raw.NoOp()


@export("debugging.assert_rank_at_least")
def assert_rank_at_least(
    x: object, rank: object, message: object = None, name: str | None = None
) -> Any:
    with op_scope(name, "assert_rank_at_least"):
        x = convert_to_tensor(x, name="x")
        _require(_rank(x) >= _known(rank), message, f"The shape {x.shape} is below rank {rank}.")
        return raw.NoOp()


@export("debugging.assert_rank_in")
def assert_rank_in(
    x: object, ranks: Iterable[object], message: object = None, name: str | None = None
) -> Any:
    with op_scope(name, "assert_rank_in"):
        x = convert_to_tensor(x, name="x")
        rank = _rank(x)
        fits = False
        for allowed in ranks:
            fits = (rank == _known(allowed)) | fits
        _require(fits, message, f"The shape {x.shape} is of none of the ranks {ranks}.")
        return raw.NoOp()


@export("debugging.assert_scalar")
def assert_scalar(tensor: object, message: object = None, name: str | None = None) -> None:
    shape = convert_to_tensor(tensor, name=name).shape
    _require(shape.rank == 0, message, f"The shape {shape} is not that of a scalar.")


@export("debugging.assert_type")
def assert_type(
    tensor: object, tf_type: object, message: object = None, name: str | None = None
) -> None:
    dtype, wanted = convert_to_tensor(tensor, name=name).dtype, as_dtype(tf_type)
    if dtype != wanted:
        raise TypeError(_worded(message, f"The tensor is {dtype.name}, not {wanted.name}."))


@export("debugging.assert_integer")
def assert_integer(x: object, message: object = None, name: str | None = None) -> None:
    dtype = convert_to_tensor(x, name=name).dtype
    if not dtype.is_integer:
        raise TypeError(_worded(message, f"The tensor is {dtype.name}, not of integers."))


def _check_shape(x: Tensor, pattern: list[Any], sizes: dict[object, Any], message: object) -> None:
    problem = f"The shape {x.shape} does not fit {tuple(pattern)}."
    if pattern and pattern[0] in (..., "*"):
        pattern = pattern[1:]
        _require(_rank(x) >= len(pattern), message, problem)
    elif len(pattern) > 1:
        _require(_rank(x) == len(pattern), message, problem)
    else:
        # A scalar and a vector of one element pass for each other.
        pattern = pattern or [1]
        _require(_rank(x) <= 1, message, problem)
        if x.shape.rank != 1:
            x = raw.Reshape(x, [-1])
    for axis, wanted in enumerate(pattern, -len(pattern)):
        if wanted is None or wanted == ".":
            continue
        size = raw.Shape(x)[axis] if x.shape[axis] is None else x.shape[axis]
        if isinstance(wanted, str):
            wanted = int(wanted) if wanted.isdigit() else sizes.setdefault(wanted, size)
        _require(size == wanted, message, problem)


@export("debugging.assert_shapes")
def assert_shapes(
    shapes: Iterable[tuple[object, Any]],
    data: object = None,
    summarize: object = None,
    message: object = None,
    name: str | None = None,
) -> None:
    if data is not None or summarize is not None:
        unsupported("tf.debugging.assert_shapes with data or summarize")
    sizes: dict[object, Any] = {}
    with op_scope(name, "assert_shapes"):
        for tensor, pattern in shapes.items() if isinstance(shapes, dict) else shapes:
            if pattern is not None:
                _check_shape(convert_to_tensor(tensor), list(_known(pattern)), sizes, message)
