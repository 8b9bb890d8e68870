"""tf.compat.v1.wrap_function, for its one common use: making a function of a frozen GraphDef."""

from collections.abc import Callable
from typing import Any, NoReturn

from _tracelab import unsupported
from tensorflow._core import export, exported
from tensorflow._errors import InvalidArgumentError, NotFoundError
from tensorflow._nest import flatten, pack_sequence_as
from tensorflow._saving import native
from tensorflow._saving.imported import flat_function

# For each wrap_function that is running, the GraphDefs that it has imported, with their prefixes.
imports: list[list[tuple[Any, str]]] = []


def _refuse(what: str) -> NoReturn:
    unsupported(
        f"{what} of `wrap_function`",
        "It can wrap one import_graph_def, to be pruned to tensors. Otherwise use tf.function.",
    )


class _Partial:
    """Has only the members that pruning needs."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        _refuse(f"`{name}` in the result")

    def __repr__(self) -> str:
        _refuse("printing the result")


class _Element(_Partial):
    def __init__(self, name: str, **members: Any) -> None:
        self.name = name
        vars(self).update(members)


class _ImportedGraph(_Partial):
    def __init__(self, graph_def: Any, prefix: str) -> None:
        self._operations = {
            prefix + node.name: _Element(prefix + node.name, type=node.op)
            for node in graph_def.node
        }

    def get_operations(self) -> list[_Element]:
        return list(self._operations.values())

    def as_graph_element(self, obj: Any) -> _Element:
        name = obj if isinstance(obj, str) else obj.name
        operation, colon, _ = name.partition(":")
        if operation not in self._operations:
            raise KeyError(f"The graph has no operation named '{operation}'")
        return _Element(name) if colon else self._operations[name]

    get_tensor_by_name = get_operation_by_name = as_graph_element


class WrappedFunction(_Partial):
    def __init__(self, graph_def: Any, prefix: str) -> None:
        self._source, self._prefix = native.GraphSource(graph_def), prefix
        self.graph = _ImportedGraph(graph_def, prefix)

    def __call__(self, *args: Any, **kwargs: Any) -> NoReturn:
        _refuse("calling the result")

    def _tensor_names(self, elements: Any) -> list[str]:
        names = [self.graph.as_graph_element(each).name for each in flatten(elements)]
        if not all(":" in name for name in names):
            _refuse("pruning to an operation in the result")
        return [name.removeprefix(self._prefix) for name in names]

    def prune(
        self, feeds: Any, fetches: Any, name: None = None, input_signature: None = None
    ) -> Any:
        if name is not None or input_signature is not None:
            _refuse("a name or a signature in `prune`")
        try:
            graph = self._source.subgraph(self._tensor_names(feeds), self._tensor_names(fetches))
        except (InvalidArgumentError, NotFoundError) as error:
            raise ValueError(error.message) from None
        return flat_function(graph, pack_sequence_as(fetches, graph.outputs))


@export("compat.v1.wrap_function")
def wrap_function(fn: Callable[[], Any], signature: Any, name: object = None) -> WrappedFunction:
    if signature:
        _refuse("this use")
    imports.append([])
    try:
        trace = exported("function")(fn, autograph=False).get_concrete_function()
    finally:
        found = imports.pop()
    if len(found) != 1 or trace.graph.get_operations():
        _refuse("this use")
    return WrappedFunction(*found[0])
