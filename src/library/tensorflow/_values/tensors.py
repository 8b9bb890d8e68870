"""The members of tf.Tensor that need no speed, and the errors of a symbolic one."""

from collections.abc import Iterator
from typing import Any, NoReturn

from _tracelab import with_fix
from tensorflow import _core
from tensorflow._core import (
    EagerTensor,
    SymbolicTensor,
    Tensor,
    TensorShape,
    Variable,
    executing_eagerly,
    export,
    extend,
)
from tensorflow._function.native import describe_tensor

CPU = "/job:localhost/replica:0/task:0/device:CPU:0"

_VALUE_FIX = (
    "Keep to TensorFlow ops here (tf.print shows a value, tf.cast converts one), or return the "
    "tensor and take its value outside. tf.py_function runs Python with real values."
)
_NUMPY_STYLE = {
    "T": "tf.transpose(x)",
    "astype": "tf.cast(x, dtype)",
    "item": "x.numpy().item()",
    "max": "tf.reduce_max(x)",
    "mean": "tf.reduce_mean(x)",
    "min": "tf.reduce_min(x)",
    "reshape": "tf.reshape(x, shape)",
    "size": "tf.size(x)",
    "sum": "tf.reduce_sum(x)",
    "tolist": "x.numpy().tolist()",
    "transpose": "tf.transpose(x)",
    "assign": "a tf.Variable, as tensors never change",
    "assign_add": "a tf.Variable, as tensors never change",
    "assign_sub": "a tf.Variable, as tensors never change",
}


class Reference:
    """What `x.ref()` gives: a stand-in that hashes and compares by identity."""

    __module__ = "tensorflow.python.util.object_identity"

    def __init__(self, wrapped: Any, identity: object) -> None:
        self._wrapped = wrapped
        self._identity = identity

    def deref(self) -> Any:
        return self._wrapped

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Reference):
            raise TypeError("A reference can only be compared with another; use .ref() on both")
        return self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        return f"<Reference wrapping {self._wrapped!r}>"


def refuse_hash(value: object) -> NoReturn:
    raise with_fix(
        TypeError("Tensors and variables are unhashable, as `==` compares their elements"),
        "Use x.ref() as the key, and .deref() to get x back.",
    )


def refuse_value(kind: type[Exception], use: str, value: Any, fix: str = _VALUE_FIX) -> NoReturn:
    """`use` is what cannot be done, with {} for the value."""
    subject = f"the variable '{value.name}'" if isinstance(value, Variable) else "a tensor"
    if isinstance(value, SymbolicTensor):
        subject = describe_tensor(value)
    cause = "while a tf.function is traced, tensors are symbolic and have no value yet"
    if executing_eagerly():
        cause = "it was made while a tf.function was traced, and has no value outside that graph"
        fix = "Return it from the function, or assign it to a tf.Variable."
    raise with_fix(kind(f"{use.format(subject)}: {cause}"), fix)


def _refuse_operator(use: str, tensor: Tensor, fix: str) -> NoReturn:
    from tensorflow._errors import OperatorNotAllowedInGraphError

    refuse_value(OperatorNotAllowedInGraphError, use, tensor, fix)


@extend
class _TensorMembers(Tensor):
    __array_priority__ = 100
    __hash__ = refuse_hash

    @property
    def ndim(self) -> int | None:
        return self.shape.rank

    def get_shape(self) -> TensorShape:
        return self.shape

    def ref(self) -> Reference:
        return Reference(self, self._identity())

    def __iter__(self) -> Iterator[Tensor]:
        if not executing_eagerly():
            _refuse_operator(
                "Python cannot iterate over or unpack {}",
                self,
                "Use a `for` statement, which AutoGraph turns into a graph loop; or tf.unstack(x), "
                "indexing or tf.map_fn. Comprehensions, zip and enumerate are not converted.",
            )
        if not self.shape.rank:
            raise TypeError("A scalar tensor cannot be iterated over")
        return (self[index] for index in range(self.shape[0]))

    def __round__(self, digits: object = None) -> NoReturn:
        raise with_fix(AttributeError("round() does not work on a tensor"), "Use tf.round(x).")

    def __getattr__(self, name: str) -> NoReturn:
        if name == "numpy":
            refuse_value(AttributeError, "There is no .numpy() for {}", self)
        error = AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")
        if name in _NUMPY_STYLE:
            with_fix(error, f"Use {_NUMPY_STYLE[name]}.")
        elif name in ("stack", "read", "write") and self.dtype.name == "variant":
            with_fix(error, "A TensorArray cannot leave a tf.function: return its .stack().")
        elif name in ("name", "op", "graph"):
            with_fix(error, "Only the symbolic tensors inside a tf.function belong to a graph.")
        raise error

    def __deepcopy__(self, memo: Any = None) -> Tensor:
        return self

    __copy__ = __deepcopy__


@extend
class _EagerMembers(EagerTensor):
    device = backing_device = CPU

    def __str__(self) -> str:
        return f"tf.Tensor({self._value_text(False)}, shape={self.shape}, dtype={self.dtype.name})"

    def __repr__(self) -> str:
        value = self._value_text(True)
        return f"<tf.Tensor: shape={self.shape}, dtype={self.dtype.name}, numpy={value}>"

    def __format__(self, format_spec: str) -> str:
        return format(self.numpy(), format_spec)

    def __int__(self) -> int:
        return int(self.numpy())

    def __float__(self) -> float:
        return float(self.numpy())

    def __index__(self) -> int:
        if self.shape.rank or not self.dtype.is_integer:
            raise TypeError("Only a scalar integer tensor can be used as an integer")
        return int(self.numpy())

    def __array__(self, dtype: object = None, copy: object = None) -> Any:
        return self._array() if dtype is None else self._array().astype(dtype)


@extend
class _SymbolicMembers(SymbolicTensor):
    @property
    def device(self) -> str:
        return self.op.device

    @property
    def op(self) -> Any:
        from tensorflow._graph import operation_of

        return operation_of(self)

    @property
    def graph(self) -> Any:
        from tensorflow._graph import graph_of

        return graph_of(self)

    def consumers(self) -> list[Any]:
        operations = self.graph.get_operations()
        return [op for op in operations for x in op.inputs if x.name == self.name]

    def __str__(self) -> str:
        shape = f", shape={self.shape}" if self.shape else ""
        device = f", device={self.device}" if self.device else ""
        return f'Tensor("{self.name}"{shape}, dtype={self.dtype.name}{device})'

    def __repr__(self) -> str:
        return f"<tf.Tensor '{self.name}' shape={self.shape} dtype={self.dtype.name}>"

    def __bool__(self) -> NoReturn:  # noqa: PLE0304
        _refuse_operator(
            "Python cannot tell whether {} is true or false",
            self,
            "Use tf.cond, tf.where, tf.maximum or tf.debugging.Assert; or a plain `if` or `while` "
            "in a function that AutoGraph converts.",
        )

    def __len__(self) -> NoReturn:
        raise with_fix(
            TypeError(f"There is no len() for {describe_tensor(self)}, which is symbolic"),
            "Use x.shape[0] for the size known while tracing, or tf.shape(x)[0].",
        )

    def __array__(self, dtype: object = None, copy: object = None) -> NoReturn:
        refuse_value(NotImplementedError, "NumPy cannot read {}", self)


@export("is_symbolic_tensor")
def is_symbolic_tensor(tensor: object) -> bool:
    return isinstance(tensor, SymbolicTensor)


export("Tensor")(Tensor)
export("constant")(_core.constant)
export("convert_to_tensor")(_core.convert_to_tensor)
export("executing_eagerly")(executing_eagerly)
export("get_static_value")(_core.get_static_value)
export("init_scope")(_core.init_scope)


def unwrap(value: Any) -> Any:
    """The tf.Variable inside one of Keras's; anything else as it is."""
    return value.value if hasattr(type(value), "_wraps_variable") else value


@export("is_tensor")
def is_tensor(x: object) -> bool:
    return _core.is_tensor(x) or hasattr(type(x), "_wraps_variable")
