"""Functions of one tensor, element by element."""

from tensorflow._core import Tensor, convert_to_tensor, export, op_scope, raw


@export("abs", "math.abs")
def abs(x: object, name: str | None = None) -> Tensor:
    return raw.Abs(x, name=name)


@export("square", "math.square")
def square(x: object, name: str | None = None) -> Tensor:
    return raw.Square(x, name=name)


@export("sqrt", "math.sqrt")
def sqrt(x: object, name: str | None = None) -> Tensor:
    return raw.Sqrt(x, name=name)


@export("exp", "math.exp")
def exp(x: object, name: str | None = None) -> Tensor:
    return raw.Exp(x, name=name)


@export("floor", "math.floor")
def floor(x: object, name: str | None = None) -> Tensor:
    return raw.Floor(x, name=name)


@export("sin", "math.sin")
def sin(x: object, name: str | None = None) -> Tensor:
    return raw.Sin(x, name=name)


@export("cos", "math.cos")
def cos(x: object, name: str | None = None) -> Tensor:
    return raw.Cos(x, name=name)


@export("tan", "math.tan")
def tan(x: object, name: str | None = None) -> Tensor:
    return raw.Tan(x, name=name)


@export("asin", "math.asin")
def asin(x: object, name: str | None = None) -> Tensor:
    return raw.Asin(x, name=name)


@export("acos", "math.acos")
def acos(x: object, name: str | None = None) -> Tensor:
    return raw.Acos(x, name=name)


@export("atan", "math.atan")
def atan(x: object, name: str | None = None) -> Tensor:
    return raw.Atan(x, name=name)


@export("sinh", "math.sinh")
def sinh(x: object, name: str | None = None) -> Tensor:
    return raw.Sinh(x, name=name)


@export("cosh", "math.cosh")
def cosh(x: object, name: str | None = None) -> Tensor:
    return raw.Cosh(x, name=name)


@export("asinh", "math.asinh")
def asinh(x: object, name: str | None = None) -> Tensor:
    return raw.Asinh(x, name=name)


@export("acosh", "math.acosh")
def acosh(x: object, name: str | None = None) -> Tensor:
    return raw.Acosh(x, name=name)


@export("atanh", "math.atanh")
def atanh(x: object, name: str | None = None) -> Tensor:
    return raw.Atanh(x, name=name)


@export("negative", "math.negative")
def negative(x: object, name: str | None = None) -> Tensor:
    return raw.Neg(x, name=name)


@export("tanh", "math.tanh", "nn.tanh")
def tanh(x: object, name: str | None = None) -> Tensor:
    return raw.Tanh(x, name=name)


@export("sigmoid", "math.sigmoid", "nn.sigmoid")
def sigmoid(x: object, name: str | None = None) -> Tensor:
    return raw.Sigmoid(x, name=name)


@export("math.rsqrt")
def rsqrt(x: object, name: str | None = None) -> Tensor:
    return raw.Rsqrt(x, name=name)


@export("math.reciprocal")
def reciprocal(x: object, name: str | None = None) -> Tensor:
    return raw.Reciprocal(x, name=name)


@export("math.ceil")
def ceil(x: object, name: str | None = None) -> Tensor:
    return raw.Ceil(x, name=name)


@export("math.rint")
def rint(x: object, name: str | None = None) -> Tensor:
    return raw.Rint(x, name=name)


@export("math.expm1")
def expm1(x: object, name: str | None = None) -> Tensor:
    return raw.Expm1(x, name=name)


@export("math.log")
def log(x: object, name: str | None = None) -> Tensor:
    return raw.Log(x, name=name)


@export("math.log1p")
def log1p(x: object, name: str | None = None) -> Tensor:
    return raw.Log1p(x, name=name)


@export("math.erf")
def erf(x: object, name: str | None = None) -> Tensor:
    return raw.Erf(x, name=name)


@export("math.erfc")
def erfc(x: object, name: str | None = None) -> Tensor:
    return raw.Erfc(x, name=name)


@export("math.is_nan")
def is_nan(x: object, name: str | None = None) -> Tensor:
    return raw.IsNan(x, name=name)


@export("math.is_inf")
def is_inf(x: object, name: str | None = None) -> Tensor:
    return raw.IsInf(x, name=name)


@export("math.is_finite")
def is_finite(x: object, name: str | None = None) -> Tensor:
    return raw.IsFinite(x, name=name)


@export("sign", "math.sign")
def sign(x: object, name: str | None = None) -> Tensor:
    return raw.Sign(convert_to_tensor(x), name=name)


@export("round", "math.round")
def round(x: object, name: str | None = None) -> Tensor:
    x = convert_to_tensor(x, name="x")
    return x if x.dtype.is_integer else raw.Round(x, name=name)


@export("math.log_sigmoid")
def log_sigmoid(x: object, name: str | None = None) -> Tensor:
    with op_scope(name, "LogSigmoid") as name:
        return raw.Neg(raw.Softplus(-convert_to_tensor(x, name="x")), name=name)


@export("math.reciprocal_no_nan")
def reciprocal_no_nan(x: object, name: str | None = None) -> Tensor:
    with op_scope(name, "reciprocal_no_nan") as name:
        x = convert_to_tensor(x, name="x")
        return raw.DivNoNan(convert_to_tensor(1, x.dtype, name="one"), x, name=name)
