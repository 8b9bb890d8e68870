"""The C++ under saving and loading. Folders are absolute paths, and damage is InvalidArgument."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tensorflow._core import Tensor
from tensorflow._function.native import CompiledTrace

def make_message(type_name: str, fields: Mapping[str, Any]) -> Any:
    """A GraphDef, SavedModel or TrackableObjectGraph.

    Within `fields`, a message is a dict or a finished message, and a TensorProto may be a tensor.
    """

def parse_message(type_name: str, content: bytes, source: str, is_text: bool = False) -> Any: ...
def fingerprint(content: bytes) -> bytes:
    """FarmHash's 64 bits, little-endian."""

def read_tensor(tensor_proto: Any) -> Tensor: ...
def bundle_files(tensors: Mapping[str, Tensor]) -> tuple[bytes, bytes]:
    """The index and the data."""

def position_of(iterator: Tensor) -> Tensor:
    """How many elements it has given."""

def move_to(iterator: Tensor, position: int) -> None: ...

class Bundle:
    def __init__(self, folder: str, prefix: str) -> None: ...
    def entries(self) -> dict[bytes, Any]:
        """BundleEntryProtos by key."""

    def read(self, key: str) -> Tensor: ...

class GraphSource:
    """Makes tf.Graphs of a GraphDef. Its ops may read the files in `folder`."""

    def __init__(self, graph_def: Any, folder: str | None = None) -> None: ...
    def function(self, name: str, captures: Sequence[Tensor]) -> Any: ...
    def subgraph(self, feeds: Iterable[str], fetches: Iterable[str]) -> Any: ...

class SavedModel:
    def __init__(self, folder: str) -> None: ...
    def meta_graphs(self) -> list[Any]: ...
    def start_session(self, tags: Iterable[str]) -> None:
        """Restores the variables that the graph's nodes name, for the graphs of `subgraph`."""

    def subgraph(self, feeds: Iterable[str], fetches: Iterable[str]) -> Any: ...

def saved_function_defs(graphs: Iterable[Any]) -> list[Any]:
    """The FunctionDefs of these graphs and of all that they call, each once."""

def bind_captures[T: CompiledTrace](cls: type[T], graph: Any, captures: Sequence[Tensor]) -> T:
    """An instance of `cls`, not yet initialized, that passes these to the graph's last inputs."""

def frozen_graph(graph: Any, captures: Sequence[Tensor]) -> Any: ...
def refuse_unsupported_ops(graph: Any) -> None: ...
