"""tf.errors."""

from typing import Any

from tensorflow._core import export

_MODULE = "tensorflow.python.framework.errors_impl"


@export("errors.OpError")
class OpError(Exception):
    __module__ = _MODULE
    __lacks__ = "experimental_payloads"

    def __init__(self, node_def: Any, op: Any, message: str, error_code: int, *args: Any) -> None:
        super().__init__()
        self.node_def = node_def
        self.op = op
        self.message = message
        self.error_code = error_code

    def __str__(self) -> str:
        return self.message


def _op_error(name: str, code: int) -> Any:
    def __init__(self: OpError, node_def: Any, op: Any, message: str, *args: Any) -> None:
        OpError.__init__(self, node_def, op, message, code)

    return type(name, (OpError,), {"__init__": __init__, "__module__": _MODULE})


CancelledError = _op_error("CancelledError", 1)
UnknownError = _op_error("UnknownError", 2)
InvalidArgumentError = _op_error("InvalidArgumentError", 3)
DeadlineExceededError = _op_error("DeadlineExceededError", 4)
NotFoundError = _op_error("NotFoundError", 5)
AlreadyExistsError = _op_error("AlreadyExistsError", 6)
PermissionDeniedError = _op_error("PermissionDeniedError", 7)
ResourceExhaustedError = _op_error("ResourceExhaustedError", 8)
FailedPreconditionError = _op_error("FailedPreconditionError", 9)
AbortedError = _op_error("AbortedError", 10)
OutOfRangeError = _op_error("OutOfRangeError", 11)
UnimplementedError = _op_error("UnimplementedError", 12)
InternalError = _op_error("InternalError", 13)
UnavailableError = _op_error("UnavailableError", 14)
DataLossError = _op_error("DataLossError", 15)
UnauthenticatedError = _op_error("UnauthenticatedError", 16)

export("errors.CancelledError")(CancelledError)
export("errors.UnknownError")(UnknownError)
export("errors.InvalidArgumentError")(InvalidArgumentError)
export("errors.DeadlineExceededError")(DeadlineExceededError)
export("errors.NotFoundError")(NotFoundError)
export("errors.AlreadyExistsError")(AlreadyExistsError)
export("errors.PermissionDeniedError")(PermissionDeniedError)
export("errors.ResourceExhaustedError")(ResourceExhaustedError)
export("errors.FailedPreconditionError")(FailedPreconditionError)
export("errors.AbortedError")(AbortedError)
export("errors.OutOfRangeError")(OutOfRangeError)
export("errors.UnimplementedError")(UnimplementedError)
export("errors.InternalError")(InternalError)
export("errors.UnavailableError")(UnavailableError)
export("errors.DataLossError")(DataLossError)
export("errors.UnauthenticatedError")(UnauthenticatedError)


@export("errors.OperatorNotAllowedInGraphError")
class OperatorNotAllowedInGraphError(TypeError):
    __module__ = _MODULE


class InaccessibleTensorError(ValueError):
    __module__ = _MODULE


class StagingError(Exception):
    __module__ = "tensorflow.python.autograph.impl.api"


def make_error(class_name: str, message: str) -> Exception:
    """For the errors that C++ reports."""
    kind = globals()[class_name]
    return kind(None, None, message) if issubclass(kind, OpError) else kind(message)
