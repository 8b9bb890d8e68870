"""The functional API's tensors, which have no value and remember the call that made them."""

from collections.abc import Callable
from typing import Any, ClassVar, NoReturn

import keras
import tensorflow as tf
from _tracelab import with_fix
from keras._naming import auto_name, checked_name
from keras._tensors import FLOATX, dtype_name, plain_shape
from tensorflow import _nest as nest
from tensorflow._control_flow.builders import ScratchGraph
from tensorflow._core import raw

_BINARY = """add:add sub:subtract mul:multiply truediv:true_divide floordiv:floor_divide mod:mod
pow:power matmul:matmul and:logical_and or:logical_or"""
_OTHERS = "lt:less le:less_equal gt:greater ge:greater_equal ne:not_equal neg:negative abs:absolute"


class Operand:
    """Has the functions of keras.ops for its operators."""

    __array_priority__ = 100


def _operator(name: str, order: int = 1) -> Callable[..., Any]:
    return lambda *operands: getattr(keras.ops, name)(*operands[::order])


for _pair in f"{_BINARY} {_OTHERS}".split():
    _stem, _name = _pair.split(":")
    setattr(Operand, f"__{_stem}__", _operator(_name))
    if _pair in _BINARY:
        setattr(Operand, f"__r{_stem}__", _operator(_name, -1))


class KerasTensor(Operand):
    __module__ = "keras.src.backend.common.keras_tensor"
    __lacks__ = "reshape squeeze"
    sparse = ragged = False

    def __init__(self, shape: Any, dtype: Any = FLOATX, *, name: str | None = None) -> None:
        self.shape = plain_shape(shape)
        self.ndim = len(self.shape)
        self.dtype = dtype_name(dtype)
        self.name = name or auto_name("KerasTensor")
        self._node: Node | None = None

    def __repr__(self) -> str:
        traits = f"shape={self.shape}, dtype={self.dtype}, sparse=False, ragged=False"
        return f"<KerasTensor {traits}, name={self.name}>"

    def __getitem__(self, key: Any) -> Any:
        return keras.ops.get_item(self, key)

    def __iter__(self) -> NoReturn:
        raise NotImplementedError("A KerasTensor has no elements to iterate over")

    def __bool__(self) -> NoReturn:
        raise TypeError("A KerasTensor has no value, so it is neither true nor false")

    def __tf_tensor__(self, dtype: object = None, name: object = None) -> NoReturn:
        raise with_fix(
            ValueError("A KerasTensor has no value, so only layers and keras.ops take it"),
            "Call the TensorFlow function inside a layer, such as keras.layers.Lambda.",
        )

    __array__ = __tf_tensor__


def symbolic_in(structure: Any) -> list[KerasTensor]:
    return [leaf for leaf in nest.flatten(structure) if isinstance(leaf, KerasTensor)]


def map_leaves(function: Callable[[Any], Any], structure: Any) -> Any:
    if not nest.is_nested(structure):
        return function(structure)
    return nest.map_structure(function, structure)


def map_shapes(function: Callable[[Any], Any], shapes: Any) -> Any:
    """Over a structure whose leaves are shapes."""
    if isinstance(shapes, dict):
        return {key: map_shapes(function, shape) for key, shape in shapes.items()}
    if all(size is None or isinstance(size, int) for size in shapes):
        return function(tuple(shapes))
    return type(shapes)(map_shapes(function, shape) for shape in shapes)


class Rehearsal:
    """Runs code in a graph that is thrown away, to learn shapes or to make layers build.

    Meanwhile Keras's variables are neither created nor changed. So a tf.function that is first traced
    here keeps initial values in place of new weights, as it does in TensorFlow.
    """

    depth = 0
    # What variables were assigned, by their ids; and the variables that wait to be created.
    assigned: ClassVar[dict[int, Any]] = {}
    waiting: ClassVar[list[Any]] = []

    def __enter__(self) -> None:
        self._graph = ScratchGraph().__enter__()
        self._outer_assigned, Rehearsal.assigned = Rehearsal.assigned, {}
        Rehearsal.depth += 1

    def __exit__(self, *exception: object) -> None:
        Rehearsal.depth -= 1
        Rehearsal.assigned = self._outer_assigned
        self._graph.__exit__(*exception)
        while self.waiting and not Rehearsal.depth:
            with tf.init_scope():
                self.waiting.pop(0)._create()


def infer_outputs(function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    def stand_in(x: Any) -> Any:
        return raw.Placeholder(dtype=x.dtype, shape=x.shape) if isinstance(x, KerasTensor) else x

    with Rehearsal():
        args, kwargs = map_leaves(stand_in, (args, kwargs))
        outputs = function(*args, **kwargs)
    return map_leaves(lambda x: KerasTensor(x.shape, x.dtype) if tf.is_tensor(x) else x, outputs)


class Node:
    """One call of an operation on KerasTensors."""

    def __init__(self, operation: Any, args: Any, kwargs: Any, outputs: Any) -> None:
        self.operation = operation
        self.arguments = map_leaves(lambda leaf: leaf, (args, kwargs))
        self.inputs = symbolic_in(self.arguments)
        self.outputs = nest.flatten(outputs)
        operation._nodes.append(self)
        for output in symbolic_in(outputs):
            output._node = output._node or self


class Operation:
    """What a functional model is made of: a layer, or a use of keras.ops."""

    def __init__(self, name: str | None = None) -> None:
        self.name = auto_name(type(self).__name__) if name is None else checked_name(name)
        self._nodes: list[Node] = []

    def _first_call(self, side: str) -> Any:
        if not self._nodes:
            raise AttributeError(f"{self.name} has no {side}: it was never called on a KerasTensor")
        tensors = getattr(self._nodes[0], side) or self._nodes[0].outputs
        return tensors[0] if len(tensors) == 1 else tensors

    @property
    def input(self) -> Any:
        return self._first_call("inputs")

    @property
    def output(self) -> Any:
        return self._first_call("outputs")


class _FunctionUse(Operation):
    _function: Any

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if not symbolic_in((args, kwargs)):
            return self._function(*args, **kwargs)
        outputs = self.compute_output_spec(*args, **kwargs)
        Node(self, args, kwargs, outputs)
        return outputs

    def compute_output_spec(self, *args: Any, **kwargs: Any) -> Any:
        return infer_outputs(self._function, args, kwargs)


def recordable(function: Any, name: str | None = None) -> Callable[..., Any]:
    """Lets a function of tensors take KerasTensors too, and so become part of a model."""
    name = name or function.__name__

    def apply(*args: Any, **kwargs: Any) -> Any:
        if not symbolic_in((args, kwargs)):
            return function(*args, **kwargs)
        use = type(name.title().replace("_", ""), (_FunctionUse,), {})()
        use._function = function
        return use(*args, **kwargs)

    apply.__name__ = apply.__qualname__ = name
    return apply
