"""Assertions about values."""

from collections.abc import Callable, Sequence
from typing import Any

from tensorflow._core import (
    Tensor,
    convert_to_tensor,
    executing_eagerly,
    export,
    exported,
    get_static_value,
    init_scope,
    int32,
    op_scope,
    raw,
    static_value,
    string,
)
from tensorflow._math.reductions import reduce_all

_COMPARISONS = {
    "==": ("Equal", "assert_equal"),
    "!=": ("NotEqual", "assert_none_equal"),
    "<": ("Less", "assert_less"),
    "<=": ("LessEqual", "assert_less_equal"),
    ">": ("Greater", "assert_greater"),
    ">=": ("GreaterEqual", "assert_greater_equal"),
}
_EPSILONS = {"float16": 2.0**-10, "float32": 2.0**-23, "float64": 2.0**-52}


def _summary(value: object, summarize: int | None) -> str:
    tensor = convert_to_tensor(value)
    elements = static_value(raw.Reshape(tensor, [-1]))
    limit = 3 if summarize is None else len(elements) if summarize < 0 else summarize
    if tensor.dtype == string:
        words = [text.decode(errors="replace") for text in elements[:limit]]
    else:
        words = [str(number) for number in tensor.numpy().reshape(-1)[:limit]]
    if len(elements) > limit:
        words.append("...")
    return " ".join(words) if tensor.shape.rank == 0 else f"[{' '.join(words)}]"


@export("Assert", "debugging.Assert")
def Assert(
    condition: Any, data: Sequence[object], summarize: int | None = None, name: str | None = None
) -> Any:
    if executing_eagerly():
        if condition:
            return None
        details = " ".join(_summary(item, summarize) for item in data).strip()
        raise exported("errors.InvalidArgumentError")(None, None, f"An assertion failed: {details}")

    def fail() -> Any:
        return raw.Assert(condition, data, summarize=summarize, name="Assert")

    with op_scope(name, "Assert"):
        if {convert_to_tensor(item).dtype for item in data} <= {string, int32}:
            return fail()
        # As in TensorFlow, other data is fetched only when the assertion fails.
        condition = convert_to_tensor(condition, name="Condition")
        return exported("cond")(condition, raw.NoOp, fail, name="AssertGuard").op


def _assert_holds(
    symbol: str,
    x: object,
    y: object,
    summarize: int | None,
    name: str | None,
    describe: Callable[[Tensor, Tensor], list[object]],
) -> Any:
    op_name, default_name = _COMPARISONS[symbol]
    compare: Callable[..., Tensor] = getattr(raw, op_name)

    def assertion(x: Tensor, y: Tensor) -> Any:
        return Assert(reduce_all(compare(x, y)), describe(x, y), summarize)

    with op_scope(name, default_name):
        x, y = convert_to_tensor(x, name="x"), convert_to_tensor(y, name="y")
        result = assertion(x, y)
        if result is not None:
            # Constants are compared at once.
            known_x, known_y = get_static_value(x), get_static_value(y)
            if known_x is not None and known_y is not None:
                with init_scope():
                    assertion(convert_to_tensor(known_x), convert_to_tensor(known_y))
        return result


def _assert_order(
    symbol: str, x: object, y: object, message: object, summarize: int | None, name: str | None
) -> Any:
    def describe(x: Tensor, y: Tensor) -> list[object]:
        data = [f"x {symbol} y does not hold everywhere.", "x =", x, "y =", y]
        return data if message is None else [message, *data]

    return _assert_holds(symbol, x, y, summarize, name, describe)


def _assert_sign(symbol: str, x: object, message: object, summarize: int | None, name: str) -> Any:
    def describe(left: Tensor, right: Tensor) -> list[object]:
        data = [f"x {symbol} 0 does not hold everywhere.", "x =", left if is_below else right]
        return [message or "", *data]

    is_below = "<" in symbol
    with op_scope(name):
        x = convert_to_tensor(x, name="x")
        zero = convert_to_tensor(0, x.dtype)
        low, high = (x, zero) if is_below else (zero, x)
        return _assert_holds(symbol.replace(">", "<"), low, high, summarize, None, describe)


@export("debugging.assert_equal", "assert_equal")
def assert_equal(
    x: object,
    y: object,
    message: object = None,
    summarize: int | None = None,
    name: str | None = None,
) -> Any:
    # TensorFlow enters the scope twice, so the nodes are in `assert_equal_1`.
    with op_scope(name, "assert_equal"):
        if x is y:
            return raw.NoOp()
    return _assert_order("==", x, y, message, summarize, name)


@export("debugging.assert_none_equal")
def assert_none_equal(
    x: object,
    y: object,
    summarize: int | None = None,
    message: object = None,
    name: str | None = None,
) -> Any:
    return _assert_order("!=", x, y, message, summarize, name)


@export("debugging.assert_less", "assert_less")
def assert_less(
    x: object,
    y: object,
    message: object = None,
    summarize: int | None = None,
    name: str | None = None,
) -> Any:
    return _assert_order("<", x, y, message, summarize, name)


@export("debugging.assert_less_equal")
def assert_less_equal(
    x: object,
    y: object,
    message: object = None,
    summarize: int | None = None,
    name: str | None = None,
) -> Any:
    return _assert_order("<=", x, y, message, summarize, name)


@export("debugging.assert_greater", "assert_greater")
def assert_greater(
    x: object,
    y: object,
    message: object = None,
    summarize: int | None = None,
    name: str | None = None,
) -> Any:
    return _assert_order(">", x, y, message, summarize, name)


@export("debugging.assert_greater_equal")
def assert_greater_equal(
    x: object,
    y: object,
    message: object = None,
    summarize: int | None = None,
    name: str | None = None,
) -> Any:
    return _assert_order(">=", x, y, message, summarize, name)


@export("debugging.assert_positive")
def assert_positive(
    x: object, message: object = None, summarize: int | None = None, name: str | None = None
) -> Any:
    return _assert_sign(">", x, message, summarize, name or "assert_positive")


@export("debugging.assert_negative")
def assert_negative(
    x: object, message: object = None, summarize: int | None = None, name: str | None = None
) -> Any:
    return _assert_sign("<", x, message, summarize, name or "assert_negative")


@export("debugging.assert_non_negative")
def assert_non_negative(
    x: object, message: object = None, summarize: int | None = None, name: str | None = None
) -> Any:
    return _assert_sign(">=", x, message, summarize, name or "assert_non_negative")


@export("debugging.assert_non_positive")
def assert_non_positive(
    x: object, message: object = None, summarize: int | None = None, name: str | None = None
) -> Any:
    return _assert_sign("<=", x, message, summarize, name or "assert_non_positive")


@export("debugging.assert_near")
def assert_near(
    x: object,
    y: object,
    rtol: object = None,
    atol: object = None,
    message: object = None,
    summarize: int | None = None,
    name: str | None = None,
) -> Any:
    with op_scope(name, "assert_near"):
        x = convert_to_tensor(x, name="x")
        y = convert_to_tensor(y, x.dtype, name="y")
        if not x.dtype.is_floating:
            raise ValueError(f"assert_near needs floats, not {x.dtype.name}")
        default = 10 * _EPSILONS[x.dtype.name]
        relative = convert_to_tensor(default if rtol is None else rtol, x.dtype, name="rtol")
        absolute = convert_to_tensor(default if atol is None else atol, x.dtype, name="atol")
        tolerance = absolute + relative * raw.Abs(y)
        data = [message or "", "x and y are too far apart.", "x =", x, "y =", y]
        return Assert(reduce_all(raw.Less(raw.Abs(x - y), tolerance)), data, summarize)


@export("debugging.check_numerics")
def check_numerics(tensor: object, message: str, name: str | None = None) -> Tensor:
    return raw.CheckNumerics(tensor, message=message, name=name)


@export("debugging.assert_all_finite")
def assert_all_finite(x: object, message: str, name: str | None = None) -> Tensor:
    with op_scope(name, "VerifyFinite"):
        x = convert_to_tensor(x, name="x")
        with exported("control_dependencies")([check_numerics(x, message)]):
            return raw.Identity(x, name="control_dependency")
