"""Reordering, repeating and padding elements."""

from typing import Any

from tensorflow._arrays import shapes
from tensorflow._arrays.joining import check_axis, concat, stack
from tensorflow._core import (
    Tensor,
    convert_to_tensor,
    export,
    exported,
    int32,
    is_tensor,
    op_scope,
    raw,
    static_value,
)


@export("transpose")
def transpose(
    a: Any, perm: Any = None, conjugate: bool = False, name: str | None = "transpose"
) -> Tensor:
    with op_scope(name, "transpose") as scope:
        x = a if is_tensor(a) else convert_to_tensor(a, name="a")
        if perm is None and x.shape.rank is None:
            perm = raw.Range(raw.Rank(x) - 1, -1, -1)
        elif perm is None:
            perm = list(reversed(range(len(x.shape))))
        return raw.Transpose(x, perm, name=scope)


@export("linalg.matrix_transpose")
def matrix_transpose(
    a: Any, name: str | None = "matrix_transpose", conjugate: bool = False
) -> Tensor:
    with op_scope(name):
        x = convert_to_tensor(a, name="a")
        known = x.shape.rank
        if known is None:
            rank = shapes.rank(x)
            return transpose(x, concat([raw.Range(0, rank - 2, 1), [rank - 1, rank - 2]], 0))
        if known < 2:
            raise ValueError(f"A tensor of shape {x.shape} is not a matrix or a batch of them")
        return transpose(x, [*range(known - 2), known - 1, known - 2])


@export("math.invert_permutation")
def invert_permutation(x: Any, name: str | None = None) -> Tensor:
    return raw.InvertPermutation(x, name=name)


@export("reverse")
def reverse(tensor: Any, axis: Any, name: str | None = None) -> Tensor:
    return raw.ReverseV2(tensor, axis, name=name)


@export("roll")
def roll(input: Any, shift: Any, axis: Any, name: str | None = None) -> Tensor:
    return raw.Roll(input, shift, axis, name=name)


@export("tile")
def tile(input: Any, multiples: Any, name: str | None = None) -> Tensor:
    return raw.Tile(input, multiples, name=name)


def _with_copies(x: Tensor, axis: int, count: Tensor) -> Tensor:
    """Each element `count` times, along a new axis that follows `axis`."""
    expanded = raw.ExpandDims(x, axis + 1)
    rank = expanded.shape.rank
    if rank is None:
        is_new_axis = raw.Equal(raw.Range(0, raw.Rank(expanded), 1), axis + 1)
        return raw.Tile(expanded, raw.SelectV2(is_new_axis, count, 1))
    return raw.Tile(expanded, [count if other == axis + 1 else 1 for other in range(rank)])


@export("repeat")
def repeat(input: Any, repeats: Any, axis: int | None = None, name: str | None = None) -> Tensor:
    from tensorflow._arrays.creation import as_int32

    if axis is None:
        input, axis = raw.Reshape(input, [-1]), 0
    if not isinstance(axis, int):
        raise TypeError(f"The axis of tf.repeat must be an int, not {type(axis).__name__}")
    with op_scope(name, "Repeat"):
        x = convert_to_tensor(input, name="data")
        counts = as_int32(repeats, "repeats")
        if counts.shape.rank not in (None, 0, 1):
            raise ValueError(f"repeats must be a scalar or a vector, not of shape {counts.shape}")
        if x.shape.rank == 0:
            x = stack([x])
        sizes = shapes.shape(x, int32)
        check_axis(axis, x.shape.rank)
        if axis < 0:
            axis += len(x.shape)
        if counts.shape.num_elements() == 1:
            count = raw.Reshape(counts, [])
            copies = _with_copies(x, axis, count)
            return raw.Reshape(
                copies, concat([sizes[:axis], [count * sizes[axis]], sizes[axis + 1 :]], 0)
            )
        counts.shape.assert_is_compatible_with([x.shape[axis]])
        return _repeat_unevenly(x, sizes, raw.BroadcastTo(counts, [sizes[axis]]), axis)


def _repeat_unevenly(x: Tensor, sizes: Tensor, counts: Tensor, axis: int) -> Tensor:
    """Makes as many copies as any element needs, and masks out the rest."""
    from tensorflow._arrays.creation import sequence_mask

    each = counts
    if axis > 0:
        own, rank = shapes.shape(counts), shapes.rank(counts)
        each = raw.BroadcastTo(counts, concat([sizes[: axis + 1 - rank], own], 0))
    most = exported("reduce_max")(each)
    most = raw.Maximum(convert_to_tensor(0, name="zero"), most)
    mask = sequence_mask(each, most)
    kept = exported("boolean_mask")(_with_copies(x, axis, most), mask)
    if axis > 0:
        total = raw.Sum(counts, raw.Range(0, shapes.rank(counts), 1))
        kept = raw.Reshape(kept, concat([sizes[:axis], [total], sizes[axis + 1 :]], 0))
    kept.set_shape(x.shape[:axis].concatenate([None]).concatenate(x.shape[axis + 1 :]))
    return kept


@export("pad")
def pad(
    tensor: Any,
    paddings: Any,
    mode: str = "CONSTANT",
    constant_values: Any = 0,
    name: str | None = None,
) -> Tensor:
    mode = mode.upper()
    if mode in ("REFLECT", "SYMMETRIC"):
        padded = raw.MirrorPad(tensor, paddings, mode=mode, name=name)
    elif mode != "CONSTANT":
        raise ValueError(f"The mode must be CONSTANT, REFLECT or SYMMETRIC, not {mode}")
    elif isinstance(constant_values, int | float | str | bytes) and not constant_values:
        padded = raw.Pad(tensor, paddings, name=name)
    else:
        padded = raw.PadV2(tensor, paddings, constant_values, name=name)
    known = getattr(tensor, "shape", None)
    if known and isinstance(paddings, list | tuple) and not padded.shape.is_fully_defined():
        padded.set_shape(list(map(_padded_size, known, paddings)))
    return padded


def _padded_size(size: int | None, padding: Any) -> int | None:
    pair = static_value(padding) if is_tensor(padding) else list(map(static_value, padding))
    return None if size is None or pair is None or None in pair else size + sum(pair)
