"""Joining tensors along an axis, and taking them apart."""

from typing import Any

from _tracelab import with_fix
from tensorflow._core import Tensor, convert_to_tensor, export, int32, is_tensor, op_scope, raw


def check_axis(axis: int, rank: int | None) -> None:
    if rank is not None and not -rank <= axis < rank:
        raise ValueError(f"Axis {axis} is out of range: it must be in [{-rank}, {rank})")


@export("concat")
def concat(values: Any, axis: Any, name: str | None = "concat") -> Tensor:
    if not isinstance(values, list | tuple):
        values = [values]
    if len(values) != 1:
        return raw.ConcatV2(values, axis, name=name)
    with op_scope(name):
        convert_to_tensor(axis, int32, name="concat_dim").shape.assert_has_rank(0)
        return raw.Identity(values[0], name=name)


@export("stack")
def stack(values: Any, axis: int = 0, name: str | None = "stack") -> Tensor:
    if axis == 0:
        try:
            return convert_to_tensor(values, name=name)
        except (TypeError, ValueError, NotImplementedError):
            pass  # The op tells what is wrong with them, with the error type that it has.
    rank = convert_to_tensor(values[0], name=name).shape.rank
    check_axis(axis, None if rank is None else rank + 1)
    return raw.Pack(values, axis=axis, name=name)


@export("unstack")
def unstack(
    value: Any, num: int | None = None, axis: int = 0, name: str | None = "unstack"
) -> list[Tensor]:
    if num is None:
        value = convert_to_tensor(value)
        check_axis(axis, value.shape.rank)
        num = value.shape[axis]
    if num is None:
        raise with_fix(
            ValueError(f"The shape {value.shape} does not tell how many tensors to unstack"),
            "Pass num=, or loop over the tensor.",
        )
    return raw.Unpack(value, num=num, axis=axis, name=name)


@export("split")
def split(
    value: Any,
    num_or_size_splits: Any,
    axis: Any = 0,
    num: int | None = None,
    name: str | None = "split",
) -> list[Tensor]:
    given = num_or_size_splits
    if hasattr(given, "__index__") and not is_tensor(given) and not getattr(given, "shape", ()):
        return raw.Split(axis, value, num_split=given, name=name)
    sizes = convert_to_tensor(given)
    if sizes.shape.rank == 0:
        raise ValueError("The number of parts must be a Python int, not a tensor")
    if num is None:
        num = sizes.shape[0]
    if num is None:
        raise with_fix(ValueError("The number of parts is not known while tracing"), "Pass num=.")
    return raw.SplitV(value, sizes, axis, num_split=num, name=name)
