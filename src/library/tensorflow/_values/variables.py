"""How a tf.Variable is created, and its members that need no speed."""

from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from _tracelab import unsupported, with_fix
from tensorflow._core import (
    Tensor,
    TensorShape,
    Variable,
    convert_to_tensor,
    current_name_scope,
    executing_eagerly,
    export,
    exported,
    extend,
    init_scope,
    op_scope,
    raw,
)
from tensorflow._values.tensors import CPU, Reference, refuse_hash, refuse_value


def _initial_tensor(initial_value: Any, dtype: object, name: str | None) -> Tensor:
    with op_scope(name, "Variable"), op_scope("Initializer"):
        value = initial_value() if callable(initial_value) else initial_value
        return convert_to_tensor(value, dtype, name="initial_value")


def _scatter(op_name: str) -> Callable[..., Variable]:
    def scatter(
        self: Variable, sparse_delta: Any, use_locking: bool = False, name: str | None = None
    ) -> Variable:
        if not isinstance(sparse_delta, exported("IndexedSlices")):
            raise TypeError("`sparse_delta` must be a tf.IndexedSlices(values, indices)")
        updates = convert_to_tensor(sparse_delta.values, self.dtype)
        getattr(raw, op_name)(self.handle, sparse_delta.indices, updates, name=name)
        return self._lazy_read()

    return scatter


def _scatter_nd(op_name: str) -> Callable[..., Variable]:
    def scatter(self: Variable, indices: Any, updates: Any, name: str | None = None) -> Variable:
        updates = convert_to_tensor(updates, self.dtype)
        getattr(raw, op_name)(self.handle, indices, updates, name=name)
        return self._lazy_read()

    return scatter


def _refuse_in_place(symbol: str, method: str) -> Any:
    def refuse(self: Variable, other: object) -> NoReturn:
        raise with_fix(
            RuntimeError(f"`{symbol}=` does not work on a tf.Variable"),
            f"Use v.{method} to change the variable, or v = v {symbol} x for a new tensor.",
        )

    return refuse


@extend
class _VariableMembers(Variable):
    __array_priority__ = 100
    __hash__ = refuse_hash
    __lacks__ = "aggregation synchronization"
    constraint: Any = None
    device = CPU
    initializer = None

    def __init__(
        self,
        initial_value: Any = None,
        trainable: bool | None = None,
        validate_shape: bool = True,
        caching_device: object = None,
        name: str | None = None,
        variable_def: object = None,
        dtype: object = None,
        import_scope: object = None,
        constraint: object = None,
        synchronization: object = None,
        aggregation: object = None,
        shape: object = None,
        experimental_enable_variable_lifting: bool = True,
    ) -> None:
        for argument, is_given in (
            ("validate_shape", not validate_shape),
            ("caching_device", caching_device),
            ("variable_def", variable_def),
            ("import_scope", import_scope),
            ("synchronization", synchronization),
            ("aggregation", aggregation),
            ("experimental_enable_variable_lifting", not experimental_enable_variable_lifting),
        ):
            if is_given:
                unsupported(f"the argument `{argument}` of `tf.Variable`")
        is_traced = Variable._begin_creation()
        if initial_value is None:
            raise ValueError("tf.Variable needs an initial value")
        if constraint is not None:
            if not callable(constraint):
                raise ValueError("A variable's `constraint` must be a function")
            self.constraint = constraint

        if is_traced:
            initial = _initial_tensor(initial_value, dtype, name)
        else:
            with init_scope():
                initial = _initial_tensor(initial_value, dtype, name)
        if shape is None:
            shape = initial.shape
        elif not initial.shape.is_compatible_with(shape):
            raise ValueError(f"The initial value has the shape {initial.shape}, not {shape}")
        name = "Variable" if name is None else name
        full_name = name[:-1] if name.endswith("/") else current_name_scope() + name
        self._create(initial, shape, trainable is None or trainable, full_name)

    def __repr__(self) -> str:
        text = f"<tf.Variable '{self.name}' shape={self.shape} dtype={self.dtype.name}"
        if not executing_eagerly():
            return f"{text}>"
        try:
            value: Any = self.value()
        except Exception:  # noqa: BLE001
            return f"{text}, numpy=<unavailable>>"
        return f"{text}, numpy={value._value_text(True)}>"

    def numpy(self) -> Any:
        if not executing_eagerly():
            refuse_value(NotImplementedError, "There is no .numpy() for {}", self)
        return self.value().numpy()

    def __array__(self, dtype: object = None, copy: object = None) -> Any:
        if not executing_eagerly():
            refuse_value(NotImplementedError, "NumPy cannot read {}", self)
        value: Any = self.value()
        return value.__array__(dtype)

    def __bool__(self) -> bool:
        return bool(self.read_value())

    def __int__(self) -> int:
        return int(self.value().numpy())

    def __float__(self) -> float:
        return float(self.value().numpy())

    def __iter__(self) -> Iterator[Tensor]:
        return iter(self.read_value())

    def __copy__(self) -> Variable:
        return self

    def __deepcopy__(self, memo: object) -> Variable:
        if not executing_eagerly():
            raise NotImplementedError("A variable cannot be copied inside a tf.function")
        copy: Any = Variable(self.value(), self.trainable, name=self.name.partition(":")[0])
        copy.constraint = self.constraint
        return copy

    def get_shape(self) -> TensorShape:
        return self.shape

    def ref(self) -> Reference:
        return Reference(self, id(self))

    def sparse_read(self, indices: object, name: str | None = None) -> Tensor:
        with op_scope(name, "Gather") as scope:
            return raw.ResourceGather(self.handle, indices, dtype=self.dtype, name=scope)

    def gather_nd(self, indices: object, name: str | None = None) -> Tensor:
        with op_scope(name, "GatherNd") as scope:
            value = raw.ResourceGatherNd(self.handle, indices, dtype=self.dtype, name=scope)
        return raw.Identity(value)

    scatter_update = _scatter("ResourceScatterUpdate")
    scatter_add = _scatter("ResourceScatterAdd")
    scatter_sub = _scatter("ResourceScatterSub")
    scatter_mul = _scatter("ResourceScatterMul")
    scatter_div = _scatter("ResourceScatterDiv")
    scatter_min = _scatter("ResourceScatterMin")
    scatter_max = _scatter("ResourceScatterMax")
    scatter_nd_update = _scatter_nd("ResourceScatterNdUpdate")
    scatter_nd_add = _scatter_nd("ResourceScatterNdAdd")
    scatter_nd_sub = _scatter_nd("ResourceScatterNdSub")
    scatter_nd_min = _scatter_nd("ResourceScatterNdMin")
    scatter_nd_max = _scatter_nd("ResourceScatterNdMax")

    __iadd__ = _refuse_in_place("+", "assign_add(x)")
    __isub__ = _refuse_in_place("-", "assign_sub(x)")
    __imul__ = _refuse_in_place("*", "assign(v * x)")
    __itruediv__ = _refuse_in_place("/", "assign(v / x)")
    __ipow__ = _refuse_in_place("**", "assign(v ** x)")


export("Variable")(Variable)
