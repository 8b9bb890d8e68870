"""Arithmetic on two or more tensors, element by element."""

from collections.abc import Iterable
from typing import Any

from _tracelab import with_fix
from tensorflow._core import (
    Tensor,
    TensorShape,
    as_dtype,
    convert_to_tensor,
    export,
    float32,
    float64,
    is_tensor,
    op_scope,
    raw,
    string,
)
from tensorflow._math.casting import cast, values_of, with_values


@export("add", "math.add")
def add(x: object, y: object, name: str | None = None) -> Tensor:
    with op_scope(name, "Add") as name:
        x = convert_to_tensor(x, name="x")
        y = convert_to_tensor(y, dtype_hint=x.dtype, name="y")
        return (raw.Add if x.dtype == string else raw.AddV2)(x, y, name=name)


@export("subtract", "math.subtract")
def subtract(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.Sub(x, y, name=name)


@export("multiply", "math.multiply")
def multiply(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.Mul(x, y, name=name)


@export("pow", "math.pow")
def pow(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.Pow(x, y, name=name)


@export("maximum", "math.maximum")
def maximum(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.Maximum(x, y, name=name)


@export("minimum", "math.minimum")
def minimum(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.Minimum(x, y, name=name)


@export("atan2", "math.atan2")
def atan2(y: object, x: object, name: str | None = None) -> Tensor:
    return raw.Atan2(y, x, name=name)


@export("math.floormod", "math.mod")
def floormod(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.FloorMod(x, y, name=name)


@export("realdiv")
def realdiv(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.RealDiv(x, y, name=name)


@export("truncatediv")
def truncatediv(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.TruncateDiv(x, y, name=name)


@export("truncatemod")
def truncatemod(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.TruncateMod(x, y, name=name)


@export("math.squared_difference")
def squared_difference(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.SquaredDifference(x, y, name=name)


@export("math.xlogy")
def xlogy(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.Xlogy(x, y, name=name)


@export("math.xdivy")
def xdivy(x: object, y: object, name: str | None = None) -> Tensor:
    with op_scope(name, "xdivy"):
        return raw.Xdivy(x, y)


@export("math.floordiv")
def floordiv(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.FloorDiv(x, y, name=name or "floordiv")


def _as_floats(x: object, y: object) -> tuple[Tensor, Tensor]:
    """Two operands of a true division. Integers become the narrowest float that holds them."""
    x = convert_to_tensor(x, name="x")
    y = convert_to_tensor(y, dtype_hint=x.dtype, name="y")
    if x.dtype != y.dtype or not x.dtype.is_numeric:
        raise with_fix(
            TypeError(f"Cannot divide {x.dtype.name} by {y.dtype.name}"),
            "Give both the same numeric dtype with tf.cast.",
        )
    if x.dtype.is_floating:
        return x, y
    dtype = float32 if x.dtype.size <= 2 else float64
    return cast(x, dtype), cast(y, dtype)


@export("truediv", "math.truediv")
def truediv(x: object, y: object, name: str | None = None) -> Tensor:
    with op_scope(name, "truediv") as name:
        return raw.RealDiv(*_as_floats(x, y), name=name)


@export("divide", "math.divide")
def divide(x: Any, y: Any, name: str | None = None) -> Tensor:
    if name is not None:
        return truediv(x, y, name)
    if not is_tensor(x):
        x = convert_to_tensor(x, y.dtype if is_tensor(y) else None)
    return x / y


@export("math.divide_no_nan")
def divide_no_nan(x: object, y: Any, name: str | None = None) -> Tensor:
    with op_scope(name, "div_no_nan") as name:
        if is_tensor(y) and not is_tensor(x):
            x = convert_to_tensor(x, y.dtype, name="x")
        return raw.DivNoNan(*_as_floats(x, y), name=name)


@export("math.multiply_no_nan")
def multiply_no_nan(x: object, y: object, name: str | None = None) -> Tensor:
    with op_scope(name, "multiply_no_nan") as name:
        x = convert_to_tensor(x, name="x")
        return raw.MulNoNan(x, convert_to_tensor(y, x.dtype, name="y"), name=name)


@export("scalar_mul", "math.scalar_mul")
def scalar_mul(scalar: object, x: Any, name: str | None = None) -> Any:
    with op_scope(name, "scalar_mul") as name:
        scalar = convert_to_tensor(scalar, as_dtype(x.dtype), name="scalar")
        if scalar.shape.rank != 0:
            raise ValueError(f"The factor must be a scalar, but its shape is {scalar.shape}")
        return with_values(x, raw.Mul(scalar, values_of(x), name=name))


def _terms(inputs: Iterable[object]) -> list[Tensor]:
    if not inputs or not hasattr(inputs, "__iter__"):
        raise ValueError("A sum of tensors needs a list with at least one")
    return [convert_to_tensor(term) for term in inputs]


@export("add_n", "math.add_n")
def add_n(inputs: Iterable[object], name: str | None = None) -> Tensor:
    terms = _terms(inputs)
    if len(terms) > 1:
        return raw.AddN(terms, name=name)
    return raw.Identity(terms[0], name=name) if name else terms[0]


@export("math.accumulate_n")
def accumulate_n(
    inputs: Iterable[object],
    shape: object = None,
    tensor_dtype: object = None,
    name: str | None = None,
) -> Tensor:
    terms = _terms(inputs)
    known = TensorShape(shape)
    for term in terms:
        known = known.merge_with(term.shape)
        if term.dtype != terms[0].dtype:
            raise ValueError("The terms of a sum must have one dtype")
    if tensor_dtype is not None and terms[0].dtype != tensor_dtype:
        raise TypeError(f"tensor_dtype is {tensor_dtype!r}, but the terms are {terms[0].dtype!r}")
    return add_n(terms, name)


@export("math.polyval")
def polyval(coeffs: list[object], x: object, name: str | None = None) -> Tensor:
    if not isinstance(coeffs, list):
        raise ValueError(f"The coefficients must be a list, not a {type(coeffs).__name__}")
    with op_scope(name, "polyval") as name:
        x = convert_to_tensor(x, name="x")
        if not coeffs:
            return raw.ZerosLike(x, name=name)
        value, *rest = (convert_to_tensor(c, name=f"coeff_{i}") for i, c in enumerate(coeffs))
        for coefficient in rest:
            value = coefficient + value * x
        return value
