"""The C++ under tf.function: the cache, the calls that hit it, and the graphs in it."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from tensorflow._core import DType, Tensor, TensorSpec, Variable

class PendingCall:
    """Arguments that have been bound to parameters, with their types and tensors."""

class Dispatcher:
    """A subclass defines `python_function`, `_call_after_miss` and `_for_instance`."""

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any: ...
    def __get__(self, instance: object, owner: object = None) -> Any: ...
    def _configure(
        self,
        name: str,
        parameters: Sequence[object],
        definition: object,
        reduce_retracing: object,
        has_signature: bool,
    ) -> None: ...
    def _bind(self, /, *args: object, **kwargs: object) -> PendingCall: ...
    def _lookup(self, call: PendingCall) -> Any: ...
    def _parameters_to_trace(self, call: PendingCall) -> list[tuple[str, int, Any]]:
        """The name, way of passing and type of each, relaxed under reduce_retracing."""

    def _insert(self, call: PendingCall, trace: CompiledTrace, output_type: str) -> None: ...
    def _retire_traces(self) -> None:
        """The traces so far stay counted, but serve no more calls."""

    def _traces(self) -> list[Any]: ...

class CompiledTrace:
    """A subclass defines `_convert_and_call`, and `_pack` for results without a layout."""

    captured_inputs: list[Tensor]
    def __call__(self, /, *args: Any, **kwargs: Any) -> Any: ...
    def _run(self, call: PendingCall, was_traced: bool) -> Any: ...
    def _run_flat(self, tensors: Sequence[object]) -> Any: ...
    def _set_layout(self, layout: object) -> None:
        """Plain lists, tuples and dicts, of None and the numbers of results."""

    def _graph(self) -> Any: ...

class TracingScope:
    """Ops go to a new graph from its creation until `finish`, or the end of the `with`."""

    created_variable: str
    """The latest one, for an error message; "" if there was none."""
    initializes_variables: bool
    read_unknown_size: bool
    def __init__(self, name: str, may_create_variables: bool) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...
    def placeholder(self, spec: TensorSpec, name: str | None) -> Tensor: ...
    def variable_placeholder(self, variable: Variable, name: str | None) -> None:
        """From now on the variable stands for an argument of this graph."""

    def declare_arguments(self, arguments: object) -> None:
        """Makes the placeholders in this structure the graph's first inputs."""

    def add_result(self, tensor: Tensor) -> Tensor: ...
    def finish[T: CompiledTrace](self, cls: type[T]) -> T:
        """An instance of `cls`, not yet initialized."""

class GraphHandle:
    """Nodes go by number, and tensors by that and an index. A subclass defines `_operation`."""

    _function_name: str
    def num_operations(self) -> int: ...
    def as_graph_def(self) -> Any: ...
    def _node(self, id: int) -> tuple[str, str, list[tuple[int, int]], list[Tensor]]:
        """Its name, op, inputs and outputs."""

    def _control_inputs(self, id: int) -> list[int]: ...
    def _inputs(self) -> list[int]: ...
    def _outputs(self) -> list[tuple[int, int]]: ...
    def _control_outputs(self) -> list[int]: ...
    def _library(self) -> list[Any]: ...
    def _device(self, id: int) -> str: ...
    def _node_def(self, id: int) -> Any: ...
    def _function_def(self) -> Any: ...

def declared_parameters(function: object) -> list[tuple[str, int, tuple[Any, ...]]] | None:
    """The name, way of passing and default (if any) of each. None but for a plain function."""

def place_of(tensor: Tensor) -> tuple[Any, int]:
    """The graph of a symbolic tensor, and the number of its node."""

def describe_tensor(tensor: Tensor) -> str:
    """A symbolic tensor for an error message, with the user's name for it and its line."""

def swap_device(device: str) -> str:
    """Sets the device of each new node in the graph being traced. Returns that of before."""

def type_of(value: object) -> Any: ...
def variable_of(handle: Tensor) -> Variable | None: ...
def add_callback_node(
    function: Callable[[list[Tensor]], list[Tensor]],
    gradient: Callable[[list[Tensor]], list[Tensor]] | None,
    inputs: Sequence[Tensor],
    dtypes: Sequence[DType],
    name: str | None,
) -> Any:
    """A new EagerPyFunc node or, without a gradient, a PyFunc: its results, else its operation."""

def is_tracing() -> bool:
    """Even under a tf.init_scope."""

def forced_input_signature(name: str) -> str | None:
    """The source of the input_signature that the embedder gives functions of this name."""

def functions_run_eagerly() -> bool: ...
def set_functions_run_eagerly(enabled: object) -> None: ...
def add_note(message: str) -> None: ...
