"""The arguments that stateful and stateless random functions share."""

from typing import Any

from tensorflow._core import DType, Tensor, as_dtype, convert_to_tensor, int32, int64


def shape_tensor(shape: Any) -> Tensor:
    is_empty = isinstance(shape, list | tuple) and not shape
    return convert_to_tensor(shape, int32 if is_empty else None, name="shape")


def named_tensors(dtype: Any, **values: Any) -> list[Tensor]:
    return [convert_to_tensor(value, dtype, name=name) for name, value in values.items()]


def drawn_dtype(dtype: Any, floats: bool = True, unsigned: bool = False) -> DType:
    chosen = as_dtype(dtype)
    is_wide_unsigned = chosen.is_unsigned and chosen.size >= 4
    if (
        chosen in (int32, int64)
        or (floats and chosen.is_floating)
        or (unsigned and is_wide_unsigned)
    ):
        return chosen
    raise ValueError(f"These random values cannot have the dtype {chosen.name}")
