"""GraphDefs: writing them, reading them back, and freezing a function into one that stands alone."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from _tracelab import unsupported
from tensorflow._core import Tensor, convert_to_tensor, executing_eagerly, export
from tensorflow._errors import InvalidArgumentError, NotFoundError
from tensorflow._function.concrete import ConcreteFunction
from tensorflow._graph import Graph
from tensorflow._saving import gfile, native, wrapped_import
from tensorflow._saving.imported import flat_function


class DecodeError(Exception):
    __module__ = "google.protobuf.message"


@export("compat.v1.GraphDef")
class GraphDef:
    """One that is read from bytes. A graph's own is a plain message."""

    __module__ = "tensorflow.core.framework.graph_pb2"
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, **fields: Any) -> None:
        if fields:
            unsupported("building a GraphDef by hand")
        self._message = native.make_message("GraphDef", {})

    def ParseFromString(self, serialized: bytes) -> int:
        try:
            self._message = native.parse_message("GraphDef", serialized, "The GraphDef")
        except InvalidArgumentError as error:
            raise DecodeError(error.message) from None
        return len(serialized)

    @classmethod
    def FromString(cls, serialized: bytes) -> "GraphDef":
        graph_def = cls()
        graph_def.ParseFromString(serialized)
        return graph_def

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._message, name)

    def __eq__(self, other: object) -> bool:
        return self._message == getattr(other, "_message", other)

    def __repr__(self) -> str:
        return repr(self._message)


def _message_of(graph: Any) -> Any:
    message = graph.as_graph_def() if isinstance(graph, Graph) else graph
    message = getattr(message, "_message", message)
    if not hasattr(message, "SerializeToString"):
        raise TypeError(f"Expected a graph or a GraphDef, not a {type(graph).__name__}")
    return message


@export("io.write_graph", "compat.v1.train.write_graph")
def write_graph(graph_or_graph_def: Any, logdir: str, name: str, as_text: bool = True) -> str:
    message = _message_of(graph_or_graph_def)
    path = os.path.join(logdir, name)
    gfile.makedirs(logdir or ".")
    gfile.write_bytes(path, str(message).encode() if as_text else message.SerializeToString())
    return path


@export("import_graph_def", "graph_util.import_graph_def", "compat.v1.import_graph_def")
def import_graph_def(
    graph_def: Any,
    input_map: Mapping[str, Any] | None = None,
    return_elements: Sequence[str] | None = None,
    name: str | None = None,
    producer_op_list: object = None,
) -> list[Tensor] | None:
    """The nodes that the results need become one call."""
    if wrapped_import.imports and not (input_map or return_elements or producer_op_list):
        prefix = "import" if name is None else name
        wrapped_import.imports[-1].append((_message_of(graph_def), prefix and f"{prefix}/"))
        return None
    fetches = list(return_elements or ())
    if executing_eagerly() or producer_op_list or not fetches or not all(":" in f for f in fetches):
        unsupported(
            "this use of `import_graph_def`",
            "Call it inside a tf.function, with an input_map for the placeholders and the names of "
            "tensors as return_elements.",
        )
    feeds = input_map or {}
    try:
        graph = native.GraphSource(_message_of(graph_def)).subgraph(feeds, fetches)
        return flat_function(graph)._call_flat([*map(convert_to_tensor, feeds.values())])
    except (InvalidArgumentError, NotFoundError) as error:
        raise ValueError(error.message) from None


@export("python.framework.convert_to_constants.convert_variables_to_constants_v2")
def convert_variables_to_constants_v2(
    func: ConcreteFunction, lower_control_flow: bool = True, aggressive_inlining: bool = False
) -> ConcreteFunction:
    """Every call is inlined, and control flow stays functional, whatever the options say."""
    if not isinstance(func, ConcreteFunction):
        raise AttributeError("Only a concrete function has a graph: use get_concrete_function")
    return flat_function(native.frozen_graph(func.graph, func.captured_inputs))


@export("python.framework.convert_to_constants.convert_variables_to_constants_v2_as_graph")
def convert_variables_to_constants_v2_as_graph(
    func: ConcreteFunction, lower_control_flow: bool = True, aggressive_inlining: bool = False
) -> tuple[ConcreteFunction, Any]:
    frozen = convert_variables_to_constants_v2(func)
    return frozen, frozen.graph.as_graph_def()
