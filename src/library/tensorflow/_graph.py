"""tf.Graph and tf.Operation: a look at what was traced."""

from typing import Any

from _tracelab import unsupported
from tensorflow._core import Tensor, Variable, as_dtype, current_graph, executing_eagerly, export
from tensorflow._function.native import GraphHandle, place_of, variable_of

_VALUE_FIELDS = "bool double float int int64 string uint32 uint64"


@export("Operation")
class Operation:
    __module__ = "tensorflow.python.framework.ops"
    __lacks__ = "colocation_groups experimental_set_type from_node_def op_def run traceback"

    def __init__(self, graph: "Graph", id: int) -> None:
        if not isinstance(graph, Graph):
            unsupported("building a tf.Operation by hand")
        self.graph, self._id = graph, id
        self.name, self.type, self._edges, self.outputs = graph._node(id)

    @property
    def inputs(self) -> tuple[Tensor, ...]:
        return tuple(self.graph._tensor(*edge) for edge in self._edges)

    @property
    def control_inputs(self) -> list["Operation"]:
        return [self.graph._operation(id) for id in self.graph._control_inputs(self._id)]

    @property
    def node_def(self) -> Any:
        return self.graph._node_def(self._id)

    @property
    def device(self) -> str:
        return self.graph._device(self._id)

    def values(self) -> tuple[Tensor, ...]:
        return tuple(self.outputs)

    def get_attr(self, name: str) -> Any:
        value = self.node_def.attr.get(name)
        if value is None:
            raise ValueError(f"The operation '{self.name}' has no attribute '{name}'")
        field = value.WhichOneof("value")
        if field != "list":
            return as_dtype(value.type) if field == "type" else getattr(value, field)
        field = str(value.list).replace(":", " ").partition(" ")[0]
        items = getattr(value.list, field) if field else []
        return [as_dtype(item) for item in items] if field == "type" else list(items)

    def __repr__(self) -> str:
        return f"<tf.Operation '{self.name}' type={self.type}>"

    def __str__(self) -> str:
        return str(self.node_def)


@export("Graph")
class Graph(GraphHandle):
    __module__ = "tensorflow.python.framework.ops"
    __lacks__ = (
        "add_to_collection as_default as_graph_element capture collections colocate_with container "
        "control_dependencies create_op device external_captures finalize finalized get_collection "
        "get_name_scope graph_def_versions name_scope outer_graph seed "
        "structured_input_signature structured_outputs unique_name version add_capture "
        "add_to_collections capture_call_time_value clear_collection deferred_external_captures "
        "deferred_internal_captures function_captures get_all_collection_keys get_collection_ref "
        "gradient_override_map is_feedable is_fetchable op_def_for_type prevent_feeding "
        "prevent_fetching replace_capture saveable saving_errors variable_captures watch_variable"
    )

    def __init__(self) -> None:
        self._operations: dict[int, Operation] = {}

    def _operation(self, id: int) -> Operation:
        if id not in self._operations:
            self._operations[id] = Operation(self, id)
        return self._operations[id]

    def _tensor(self, id: int, index: int) -> Tensor:
        return self._operation(id).outputs[index]

    def get_operations(self) -> list[Operation]:
        return [self._operation(id) for id in range(self.num_operations())]

    operations = property(get_operations)

    def get_operation_by_name(self, name: str) -> Operation:
        if ":" in name:
            raise ValueError(f"'{name}' is the name of a tensor, not of an operation")
        for operation in self.get_operations():
            if operation.name == name:
                return operation
        raise KeyError(f"The graph has no operation named '{name}'")

    def get_tensor_by_name(self, name: str) -> Tensor:
        operation, _, index = name.partition(":")
        if not index.isdigit():
            raise ValueError(f"'{name}' is no tensor's name, which has the form 'operation:0'")
        outputs = self.get_operation_by_name(operation).outputs
        if int(index) >= len(outputs):
            raise KeyError(f"The operation '{operation}' has {len(outputs)} outputs")
        return outputs[int(index)]


class FuncGraph(Graph):
    __module__ = "tensorflow.python.framework.func_graph"
    building_function = True
    # A concrete function sets this, with `structured_input_signature` and `structured_outputs`.
    external_captures: list[Tensor]

    @property
    def name(self) -> str:
        name = self._function_name
        is_function = name.startswith("__inference_")
        return name.removeprefix("__inference_").rpartition("_")[0] if is_function else name

    @property
    def inputs(self) -> list[Tensor]:
        return [self._tensor(id, 0) for id in self._inputs()]

    @property
    def outputs(self) -> list[Tensor]:
        return [self._tensor(*edge) for edge in self._outputs()]

    @property
    def control_outputs(self) -> list[Operation]:
        return [self._operation(id) for id in self._control_outputs()]

    @property
    def output_types(self) -> list[Any]:
        return [output.dtype for output in self.outputs]

    @property
    def output_shapes(self) -> list[Any]:
        return [output.shape for output in self.outputs]

    @property
    def internal_captures(self) -> list[Tensor]:
        return self.inputs[len(self.inputs) - len(self.external_captures) :]

    @property
    def captures(self) -> list[tuple[Tensor, Tensor]]:
        return list(zip(self.external_captures, self.internal_captures))

    @property
    def variables(self) -> tuple[Variable, ...]:
        found = [variable_of(t) for t in self.external_captures if t.dtype.name == "resource"]
        return tuple(variable for variable in found if variable is not None)

    @property
    def trainable_variables(self) -> tuple[Variable, ...]:
        return tuple(variable for variable in self.variables if variable.trainable)

    def __str__(self) -> str:
        return f"FuncGraph(name={self.name}, id={id(self)})"


@export("make_ndarray")
def make_ndarray(tensor: Any) -> Any:
    import numpy

    dtype = as_dtype(tensor.dtype)
    shape = [dim.size for dim in tensor.tensor_shape.dim]
    if tensor.tensor_content:
        return numpy.frombuffer(tensor.tensor_content, dtype.as_numpy_dtype).copy().reshape(shape)
    if dtype.name == "float16":
        unsupported("tf.make_ndarray of a float16 scalar")
    values = [value for kind in _VALUE_FIELDS.split() for value in getattr(tensor, f"{kind}_val")]
    # The last value stands for all that are left out.
    values += (values[-1:] or [0]) * (int(numpy.prod(shape)) - len(values))
    return numpy.array(values, dtype.as_numpy_dtype).reshape(shape)


@export("compat.v1.get_default_graph")
def get_default_graph() -> FuncGraph:
    if executing_eagerly():
        unsupported("TensorFlow 1's default graph outside a tf.function")
    return current_graph()


def graph_of(tensor: Tensor) -> FuncGraph:
    return place_of(tensor)[0]


def operation_of(tensor: Tensor) -> Operation:
    graph, id = place_of(tensor)
    return graph._operation(id)
