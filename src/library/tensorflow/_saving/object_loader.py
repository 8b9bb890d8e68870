"""Makes objects of a SavedModel's object graph."""

import os
from typing import Any

from _tracelab import unsupported
from tensorflow._core import Tensor, Variable, init_scope
from tensorflow._function.function_type import Parameter
from tensorflow._module.wrappers import AutoTrackable, ListWrapper, wrap
from tensorflow._saving import native
from tensorflow._saving.assets import Asset
from tensorflow._saving.bundles import CheckpointReader
from tensorflow._saving.function_specs import parameters_from
from tensorflow._saving.imported import ImportedFunction, flat_function, imported_function
from tensorflow._saving.restored_function import RestoredFunction
from tensorflow._saving.serving_graph import ServingGraph
from tensorflow._saving.signatures import _SignatureMap
from tensorflow._saving.structures import decode, shape_from

# A list's gaps are filled with None, so a damaged position must not be trusted.
_LONGEST_LIST = 1_000_000


def user_object() -> AutoTrackable:
    # Each has a class of its own, which can gain a `__call__`.
    class _UserObject(AutoTrackable):
        __module__ = "tensorflow.python.saved_model.load"
        __qualname__ = "Loader._recreate_base_user_object.<locals>._UserObject"
        __lacks__ = "graph_debug_info"

    return _UserObject()


class RestoredResource(AutoTrackable):
    """A table, which only the model's own functions use."""

    __module__ = "tensorflow.python.trackable.resource"
    resource_handle: Tensor


def _fill_table(handle: Tensor, keys: Tensor, values: Tensor) -> None:
    """Only a model's graph can hold the op that does it."""
    graph = ServingGraph()
    inputs = [handle, keys, values]
    feeds = [graph.add_placeholder(each, "input") for each in inputs]
    done = graph.add_table_import(feeds, keys, values)
    source = native.GraphSource(native.make_message("GraphDef", {"node": graph.nodes}))
    flat_function(source.subgraph(feeds, [done]))._call_flat(inputs)


def _call_attribute(self: Any, /, *args: Any, **kwargs: Any) -> Any:
    return vars(self)["__call__"](*args, **kwargs)


def _attach(owner: Any, name: str, child: Any) -> None:
    if isinstance(owner, ListWrapper):
        if not name.isdigit():
            return
        if int(name) > _LONGEST_LIST:
            raise ValueError(f"The model is damaged: a list has an item {name}")
        while len(owner) < int(name):
            owner.append(None)
        if int(name) < len(owner):
            owner[int(name)] = child
        else:
            owner.append(child)
    elif isinstance(owner, dict):
        owner[name] = child
    elif isinstance(owner, _SignatureMap):
        owner._signatures[name] = child
    else:
        vars(owner)[name] = child
        if name == "__call__":
            type(owner).__call__ = _call_attribute


class ObjectLoader:
    def __init__(self, meta_graph: Any, folder: str) -> None:
        self._meta_graph, self._folder = meta_graph, folder
        self._nodes = dict(enumerate(meta_graph.object_graph_def.nodes))
        self._saved_traces = meta_graph.object_graph_def.concrete_functions
        self._operations = {node.name: node for node in meta_graph.graph_def.node}
        self._graphs = native.GraphSource(meta_graph.graph_def, os.path.abspath(folder))
        self._values = CheckpointReader(os.path.join(folder, "variables/variables"))
        self._attributes = dict(enumerate(node.attributes for node in self._values._objects()))
        self._objects: dict[int, Any] = {}
        self._traces: dict[str, ImportedFunction] = {}

    def load(self) -> Any:
        """Makes all that the root leads to, except for the graphs of its tf.functions."""
        reached, pending = {0}, [0]
        for node_id in pending:
            owner = self._object(node_id)
            if isinstance(owner, (AutoTrackable, list, dict, _SignatureMap)):
                for child in self._node(node_id).children:
                    _attach(owner, child.local_name, self._object(child.node_id))
                    if child.node_id not in reached:
                        reached.add(child.node_id)
                        pending.append(child.node_id)
        # Every value is read now, as the files may be gone when a function is first called.
        for node_id, node in self._nodes.items():
            if node.HasField("variable") or node.HasField("resource"):
                self._object(node_id)
        return self._object(0)

    def _find(self, parts: dict[Any, Any], key: Any, what: str) -> Any:
        if key not in parts:
            raise ValueError(f"The model in {self._folder} is damaged: it lacks the {what} {key}")
        return parts[key]

    def _node(self, node_id: int) -> Any:
        return self._find(self._nodes, node_id, "object")

    def _object(self, node_id: int) -> Any:
        if node_id not in self._objects:
            node = self._node(node_id)
            kind = node.WhichOneof("kind")
            make = getattr(self, f"_make_{kind}", None)
            if make is None:
                unsupported(f"loading a model that holds an object of the kind {kind}")
            with init_scope():
                self._objects[node_id] = make(getattr(node, kind), node_id)
        return self._objects[node_id]

    def _make_user_object(self, saved: Any, node_id: int) -> Any:
        match saved.identifier:
            case "trackable_list_wrapper" | "trackable_tuple_wrapper":
                return wrap([])
            case "trackable_dict_wrapper":
                return wrap({})
            case "signature_map":
                return _SignatureMap({})
        return user_object()

    def _make_variable(self, saved: Any, node_id: int) -> Variable:
        keys = dict(enumerate(each.checkpoint_key for each in self._attributes.get(node_id, ())))
        value = self._values._read(self._find(keys, 0, f"value of {saved.name}, attribute"))
        name = f"{saved.name or 'Variable'}/"
        return Variable(value, saved.trainable, name=name, shape=shape_from(saved.shape))

    def _make_constant(self, saved: Any, node_id: int) -> Tensor:
        operation = self._find(self._operations, saved.operation, "node")
        return native.read_tensor(self._find(operation.attr, "value", "attribute").tensor)

    def _make_asset(self, saved: Any, node_id: int) -> Asset:
        files = dict(enumerate(self._meta_graph.asset_file_def))
        name = self._find(files, saved.asset_file_def_index, "asset").filename
        if os.path.isabs(name) or ".." in name.split("/"):
            raise ValueError(f"The asset {name!r} lies outside the model's folder")
        return Asset(os.path.join(os.path.abspath(self._folder), "assets", name))

    def _make_resource(self, saved: Any, node_id: int) -> RestoredResource:
        stored = [each.checkpoint_key for each in self._attributes.get(node_id, ())]
        if stored and (len(stored) > 1 or not self._values.has_tensor(f"{stored[0]}-keys")):
            unsupported("loading this kind of table or iterator")
        functions = {child.local_name: child.node_id for child in self._node(node_id).children}
        # Its initializer captures it.
        resource = self._objects[node_id] = RestoredResource()
        create = self._find(functions, "_create_resource", "function")
        resource.resource_handle = self._object(create)()
        if "_initialize" in functions:
            self._object(functions["_initialize"])()
        for key in stored:
            entries = [self._values._read(f"{key}-{part}") for part in ("keys", "values")]
            _fill_table(resource.resource_handle, *entries)
        return resource

    def _make_function(self, saved: Any, node_id: int) -> RestoredFunction:
        parameters = parameters_from(saved.function_spec)
        return RestoredFunction(
            parameters,
            decode(saved.function_spec.input_signature),
            lambda: [self._trace(name, parameters) for name in saved.concrete_functions],
        )

    def _make_bare_concrete_function(self, saved: Any, node_id: int) -> ImportedFunction:
        parameters = parameters_from(saved.function_spec) if saved.HasField("function_spec") else []
        trace = self._trace(saved.concrete_function_name, parameters)
        trace._arg_keywords = saved.argument_keywords
        trace._num_positional_args = saved.allowed_positional_arguments
        return trace

    def _trace(self, name: str, parameters: list[Parameter]) -> ImportedFunction:
        if name not in self._traces:
            saved = self._find(self._saved_traces, name, "function")
            captures = [self._captured(node_id) for node_id in saved.bound_inputs]
            self._traces[name] = imported_function(
                self._graphs.function(name, captures),
                captures,
                decode(saved.canonicalized_input_signature),
                decode(saved.output_signature),
                parameters,
            )
        return self._traces[name]

    def _captured(self, node_id: int) -> Any:
        match captured := self._object(node_id):
            case Variable():
                return captured.handle
            case Asset():
                return captured.asset_path
            case RestoredResource():
                return captured.resource_handle
        return captured
