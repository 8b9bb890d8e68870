"""Changes of dtype, and the way that functions of values treat IndexedSlices."""

from typing import Any

from tensorflow._core import (
    CompositeTensor,
    Tensor,
    Variable,
    as_dtype,
    convert_to_tensor,
    export,
    exported,
    op_scope,
    raw,
)


def _is_slices(x: object) -> bool:
    return isinstance(x, CompositeTensor) and isinstance(x, exported("IndexedSlices"))


def values_of(x: Any) -> Any:
    return x.values if _is_slices(x) else x


def with_values(x: Any, values: Tensor) -> Any:
    """`values` in place of `values_of(x)`."""
    return type(x)(values, x.indices, x.dense_shape) if _is_slices(x) else values


@export("cast", "dtypes.cast")
def cast(x: object, dtype: object, name: str | None = None) -> Any:
    dtype = as_dtype(dtype)
    if isinstance(x, (Tensor, Variable)):
        return x if x.dtype == dtype else raw.Cast(x, DstT=dtype, name=name)
    with op_scope(name, "Cast") as name:
        return with_values(x, cast(convert_to_tensor(values_of(x), name="x"), dtype, name))


_MANTISSA_BITS = {"float16": 11, "float32": 24, "float64": 53}


@export("saturate_cast", "dtypes.saturate_cast")
def saturate_cast(value: object, dtype: object, name: str | None = None) -> Tensor:
    with op_scope(name, "saturate_cast") as name:
        value = convert_to_tensor(value, name="value")
        source, dtype = value.dtype, as_dtype(dtype)
        low = max(int(source.min), int(dtype.min))
        high = min(int(source.max), int(dtype.max))
        if source.is_floating:
            # The nearest float could be past the limit.
            excess = max(0, high.bit_length() - _MANTISSA_BITS[source.name])
            bounds: Any = float(low), float(high >> excess << excess)
        else:
            bounds = low, high
        return cast(raw.Maximum(raw.Minimum(value, bounds[1]), bounds[0]), dtype, name)
