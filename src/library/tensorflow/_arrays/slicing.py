"""Subscripts such as `x[1:, None]`, and the slice ops behind them."""

from typing import Any

from _tracelab import with_fix
from tensorflow._core import (
    Tensor,
    Variable,
    constant,
    convert_to_tensor,
    export,
    exported,
    int32,
    int64,
    op_scope,
    raw,
)

export("newaxis")(None)


@export("slice")
def slice_(input_: Any, begin: Any, size: Any, name: str | None = None) -> Tensor:
    return raw.Slice(input_, begin, size, name=name)


@export("strided_slice")
def strided_slice(
    input_: Any,
    begin: Any,
    end: Any,
    strides: Any = None,
    begin_mask: int = 0,
    end_mask: int = 0,
    ellipsis_mask: int = 0,
    new_axis_mask: int = 0,
    shrink_axis_mask: int = 0,
    var: Variable | None = None,
    name: str | None = None,
) -> Tensor:
    if strides is None:
        strides = exported("ones_like")(begin)
    masks = {
        "begin_mask": begin_mask,
        "end_mask": end_mask,
        "ellipsis_mask": ellipsis_mask,
        "new_axis_mask": new_axis_mask,
        "shrink_axis_mask": shrink_axis_mask,
    }
    part = raw.StridedSlice(input_, begin, end, strides, **masks, name=name)
    if var is not None:
        default_name = name and f"{name}_assign"

        def assign(val: Any, name: str | None = None) -> Variable:
            value = convert_to_tensor(val, var.dtype)
            raw.ResourceStridedSliceAssign(
                var.handle, begin, end, strides, value, **masks, name=name or default_name
            )
            return var._lazy_read()

        part.assign = assign
    return part


def _dtype_name(value: Any) -> str | None:
    return getattr(getattr(value, "dtype", None), "name", None)


def _checked(index: Any) -> Any:
    if isinstance(index, int):
        return index
    if _dtype_name(index) in ("int16", "int32", "int64") and not (
        index.shape and len(index.shape) == 1
    ):
        return index
    raise with_fix(
        TypeError(
            f"A tensor takes integers, slices, '...', None and integer scalars as indices, not {index!r}"
        ),
        "To pick several elements by their indices, use tf.gather.",
    )


def _bounds_of_slice(entry: slice) -> list[Any]:
    """Its begin, end and stride. Those that are left out take the dtype of the tensors given."""
    given = (entry.start, entry.stop, entry.step)
    dtypes = [
        bound.dtype for bound in given if isinstance(bound, Tensor) and bound.dtype.is_integer
    ]
    dtype = max(dtypes, key=lambda option: option.size) if dtypes else None
    return [
        _checked(bound)
        if bound is not None
        else default
        if dtype is None
        else constant(default, dtype)
        for bound, default in zip(given, (0, 0, 1))
    ]


def _packed(rows: list[list[Any]]) -> list[Tensor]:
    """The vectors begin, end and strides, in one dtype."""
    if not rows:
        return [constant([], int32)] * 3
    vectors = [convert_to_tensor(column, name="stack") for column in zip(*rows)]
    if not any(vector.dtype is int64 for vector in vectors):
        return vectors
    return [vector if vector.dtype is int64 else raw.Cast(vector, DstT=int64) for vector in vectors]


@export("__operators__.getitem")
def getitem(tensor: Any, slice_spec: Any, var: Variable | None = None) -> Tensor:
    tensor = convert_to_tensor(tensor)
    if not isinstance(slice_spec, list | tuple):
        if isinstance(slice_spec, bool) or _dtype_name(slice_spec) == "bool":
            return exported("boolean_mask")(tensor, slice_spec)
        slice_spec = (slice_spec,)
    rows = []
    no_begin = no_end = ellipsis = new_axis = shrink = 0
    for position, entry in enumerate(slice_spec):
        bit = 1 << position
        if isinstance(entry, slice):
            rows.append(_bounds_of_slice(entry))
            no_begin |= bit if entry.start is None else 0
            no_end |= bit if entry.stop is None else 0
        elif entry is None or entry is Ellipsis:
            rows.append([0, 0, 1])
            new_axis |= bit if entry is None else 0
            ellipsis |= 0 if entry is None else bit
        else:
            end = _checked(entry) + 1
            is_typed = isinstance(entry, Tensor) and entry.dtype is not int32
            rows.append([entry, end, constant(1, entry.dtype) if is_typed else 1])
            shrink |= bit
    with op_scope(None, "strided_slice") as scope:
        begin, end, strides = _packed(rows)
        return strided_slice(
            tensor, begin, end, strides, no_begin, no_end, ellipsis, new_axis, shrink, var, scope
        )
