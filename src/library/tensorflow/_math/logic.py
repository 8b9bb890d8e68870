"""Comparisons, and the logic of bools and bits."""

from tensorflow._core import Tensor, export, raw


@export("equal", "math.equal")
def equal(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.Equal(x, y, name=name)


@export("not_equal", "math.not_equal")
def not_equal(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.NotEqual(x, y, name=name)


@export("less", "math.less")
def less(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.Less(x, y, name=name)


@export("less_equal", "math.less_equal")
def less_equal(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.LessEqual(x, y, name=name)


@export("greater", "math.greater")
def greater(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.Greater(x, y, name=name)


@export("greater_equal", "math.greater_equal")
def greater_equal(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.GreaterEqual(x, y, name=name)


@export("logical_and", "math.logical_and")
def logical_and(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.LogicalAnd(x, y, name=name)


@export("logical_or", "math.logical_or")
def logical_or(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.LogicalOr(x, y, name=name)


@export("logical_not", "math.logical_not")
def logical_not(x: object, name: str | None = None) -> Tensor:
    return raw.LogicalNot(x, name=name)


@export("math.logical_xor")
def logical_xor(x: object, y: object, name: str | None = "LogicalXor") -> Tensor:
    return logical_and(logical_or(x, y), logical_not(logical_and(x, y)), name)


@export("bitwise.bitwise_and")
def bitwise_and(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.BitwiseAnd(x, y, name=name)


@export("bitwise.bitwise_or")
def bitwise_or(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.BitwiseOr(x, y, name=name)


@export("bitwise.bitwise_xor")
def bitwise_xor(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.BitwiseXor(x, y, name=name)


@export("bitwise.left_shift")
def left_shift(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.LeftShift(x, y, name=name)


@export("bitwise.right_shift")
def right_shift(x: object, y: object, name: str | None = None) -> Tensor:
    return raw.RightShift(x, y, name=name)


@export("bitwise.invert")
def invert(x: object, name: str | None = None) -> Tensor:
    return raw.Invert(x, name=name)
