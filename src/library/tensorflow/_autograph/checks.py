"""Checks that conditionals and loops share. They come before the graph's own, to name variables."""

from typing import Any

from _tracelab import with_fix
from tensorflow._autograph.state import is_tensor_like
from tensorflow._core import Tensor, bool_, convert_to_tensor, exported
from tensorflow._nest import assert_same_structure


def scalar_condition(condition: Any, statement: str) -> Tensor:
    tensor = convert_to_tensor(condition)
    if tensor.dtype != bool_:
        raise with_fix(
            ValueError(f"The condition of this '{statement}' is {tensor.dtype.name}, not bool"),
            "Compare it, as in 'x != 0'. To test for None, write 'x is not None'.",
        )
    shape = tensor.shape
    if shape.rank == 0:
        return tensor
    if (
        shape.rank is not None
        and 0 not in shape.as_list()
        and any(size and size > 1 for size in shape)
    ):
        raise with_fix(
            ValueError(f"The condition of this '{statement}' has the shape {shape}, not one value"),
            "Reduce it with tf.reduce_any or tf.reduce_all, or choose by element with tf.where.",
        )
    return exported("reshape")(tensor, ())


def is_constant(value: object) -> bool:
    """Whether it is a Python or NumPy value that becomes a tensor on its way through the graph."""
    return isinstance(value, (bool, int, float, str)) or type(value).__module__ == "numpy"


def as_comparable(value: Any) -> Any:
    """The value as something with a dtype and a shape, or None."""
    if is_constant(value):
        return convert_to_tensor(value)
    return value if is_tensor_like(value) else None


def check_structure(first: object, second: object, cause: str, fix: str) -> None:
    try:
        assert_same_structure(first, second, expand_composites=True)
    except (TypeError, ValueError) as error:
        raise with_fix(TypeError(f"{cause}. {error}"), fix) from None
