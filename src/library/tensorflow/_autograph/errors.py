"""What becomes of an exception that leaves converted code.

TensorFlow builds it anew around a longer message, and falls back on StagingError for any class
whose constructor it does not know.
"""

from tensorflow._autograph.conversion import inherit_trail
from tensorflow._errors import (
    InaccessibleTensorError,
    OperatorNotAllowedInGraphError,
    OpError,
    StagingError,
)

_KNOWN_CLASSES = (
    AssertionError,
    AttributeError,
    InaccessibleTensorError,
    KeyError,
    NameError,
    NotImplementedError,
    OperatorNotAllowedInGraphError,
    RuntimeError,
    StagingError,
    StopIteration,
    TypeError,
    UnboundLocalError,
    ValueError,
)


def keeps_its_type(error: Exception) -> bool:
    kind = type(error)
    if kind in _KNOWN_CLASSES or isinstance(error, OpError):
        return True
    owner = next(
        base for base in kind.__mro__ if base.__module__ == "builtins" or "__init__" in vars(base)
    )
    return owner is Exception


def staging_error(error: Exception) -> Exception:
    return inherit_trail(StagingError(f"in user code: {type(error).__name__}: {error}"), error)
