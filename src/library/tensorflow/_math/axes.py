"""Brings an axis to the end, for the ops that work only there."""

from typing import Any

from tensorflow._core import Tensor, exported, raw, static_value


def known_axis(axis: Any) -> int:
    value = static_value(axis)
    if value is None or isinstance(value, (list, tuple)):
        raise ValueError(f"The axis must be a constant integer, not {axis!r}")
    return int(value)


def swap_with_last(x: Tensor, axis: int, name: str | None = None) -> Tensor:
    rank = x.shape.rank
    if axis == -1 or axis + 1 == rank:
        return x
    if rank is None:
        last = raw.Rank(x) - 1
        other = axis % (last + 1)
        order = raw.TensorScatterUpdate(
            exported("range")(last + 1), [[other], [last]], [last, other]
        )
    else:
        order = list(range(rank))
        order[axis], order[-1] = order[-1], order[axis]
    return raw.Transpose(x, order, name=name or "transpose")
