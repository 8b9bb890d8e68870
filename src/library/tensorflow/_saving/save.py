"""tf.saved_model.save."""

import os
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow import __version__
from tensorflow._core import Tensor, Variable, executing_eagerly, export
from tensorflow._function.concrete import ConcreteFunction
from tensorflow._function.native import variable_of
from tensorflow._function.polymorphic import Function
from tensorflow._saving import gfile, native, wire
from tensorflow._saving.assets import Asset
from tensorflow._saving.bundles import describe_objects, write_bundle
from tensorflow._saving.objects import (
    Children,
    ObjectGraph,
    base_name,
    children_of,
    is_trackable,
    iterator_handle,
    unwrapped,
)
from tensorflow._saving.options import SaveOptions, check_options
from tensorflow._saving.saved_functions import (
    function_fields,
    functions_of,
    trace_fields,
    traces_of,
)
from tensorflow._saving.serving_graph import ServingGraph
from tensorflow._saving.signatures import INIT_KEY, _SignatureMap, default_signature, signature_map
from tensorflow._saving.structures import spec_fields

_GRAPH_VERSIONS = {"producer": 2129, "min_consumer": 12}
_IDENTIFIERS = {
    _SignatureMap: "signature_map",
    list: "trackable_list_wrapper",
    tuple: "trackable_tuple_wrapper",
    dict: "trackable_dict_wrapper",
    object: "_generic_user_object",
}


def _all_children(owner: Any) -> Children:
    if isinstance(owner, (Variable, Function, ConcreteFunction)):
        return {}
    functions = functions_of(owner)
    # Tracing comes first, as it may create variables.
    for function in functions.values():
        traces_of(function)
    return children_of(owner, for_saved_model=True) | functions


def _object_graph(root: Any, signatures: Any) -> tuple[ObjectGraph, _SignatureMap]:
    children = _all_children(root)
    if not isinstance(children.get("signatures", _SignatureMap({})), _SignatureMap):
        raise ValueError("The attribute `signatures` of a saved object is kept for its signatures")
    named = signature_map(default_signature(children) if signatures is None else signatures)
    # A signature's trace may have given the root more variables.
    children = children_of(root, for_saved_model=True) | children | {"signatures": named}
    return ObjectGraph(root, lambda each: children if each is root else _all_children(each)), named


def _check_portable(definition: Any) -> None:
    for node in definition.node_def:
        if node.op.endswith("PyFunc"):
            unsupported(
                "saving a graph that calls Python, which no other process could run",
                "Write tf.py_function's or from_generator's part with TensorFlow's ops.",
            )


class _Export:
    """Gathers the parts of one MetaGraphDef."""

    def __init__(self, objects: ObjectGraph) -> None:
        self.objects = objects
        self.graph = ServingGraph()
        self.traces: dict[str, ConcreteFunction] = {}
        self.asset_files: dict[str, bytes] = {}
        self._asset_defs: list[dict[str, Any]] = []
        # By object id, the node that gives a variable's handle or a constant.
        self._sources: dict[int, str] = {}
        # The object ids of captured tensors.
        self._tensors: dict[tuple[int, int], int] = {}
        self._nodes = [
            {"children": references, **self._fields_of(node_id, each)}
            for node_id, (each, references) in enumerate(zip(objects.objects, objects.references))
        ]

    def _fields_of(self, node_id: int, saved: Any) -> dict[str, Any]:
        if isinstance(saved, Variable):
            self._sources[node_id] = self.graph.add_variable(saved)
            fields = {"trainable": saved.trainable, "name": base_name(saved), **spec_fields(saved)}
            return {"variable": fields}
        if isinstance(saved, (Function, ConcreteFunction)):
            traces = {trace.name.decode(): trace for trace in traces_of(saved)}
            self.traces.update(traces)
            return function_fields(saved, list(traces))
        if isinstance(saved, Asset):
            self._tensors[saved.asset_path._identity()] = node_id
            return {"asset": {"asset_file_def_index": self._add_asset(saved.asset_path)}}
        if iterator_handle(saved) is not None:
            unsupported("a dataset's iterator in a SavedModel", "Keep it in a checkpoint.")
        identifier = next(name for cls, name in _IDENTIFIERS.items() if isinstance(saved, cls))
        version = {"producer": 1, "min_consumer": 1}
        return {"user_object": {"identifier": identifier, "version": version}}

    def _add_asset(self, path: Tensor) -> int:
        content = gfile.read_bytes(path.numpy())
        name = wanted = os.path.basename(path.numpy().decode())
        count = 0
        while self.asset_files.setdefault(name, content) != content:
            count += 1
            name = f"{wanted}_{count}"
        node = self.graph.add_placeholder(path, "asset_path")
        self._asset_defs.append({"tensor_info": {"name": f"{node}:0"}, "filename": name})
        return len(self._asset_defs) - 1

    def _captured_id(self, trace: ConcreteFunction, tensor: Tensor) -> int:
        if tensor.dtype.name in ("resource", "variant"):
            variable = variable_of(tensor) if tensor.dtype.name == "resource" else None
            if id(variable) in self.objects.ids:
                return self.objects.ids[id(variable)]
            if variable is None:
                unsupported("saving a function that captures a dataset, a table or a lost variable")
            raise with_fix(
                AssertionError(
                    f"`{trace.graph.name}` uses the untracked variable '{variable.name}': no "
                    "attribute of the saved object leads to it"
                ),
                "Keep it in an attribute of the module, directly or in a list, dict or submodule.",
            )
        if tensor._identity() not in self._tensors:
            node_id = self._tensors[tensor._identity()] = len(self._nodes)
            self._sources[node_id] = self.graph.add_constant(tensor)
            self._nodes.append({"constant": {"operation": self._sources[node_id]}})
        return self._tensors[tensor._identity()]

    def _bound_inputs(self, trace: ConcreteFunction) -> list[int]:
        return [self._captured_id(trace, tensor) for tensor in trace.captured_inputs]

    def _signature_def(self, key: str, signature: ConcreteFunction) -> Any:
        captures = self._bound_inputs(signature)
        if not all(node_id in self._sources for node_id in captures):
            unsupported("saving a signature that uses an asset")
        return self.graph.add_signature(key, signature, [self._sources[at] for at in captures])

    def meta_graph(self, signatures: _SignatureMap) -> dict[str, Any]:
        traces = {name: trace_fields(t, self._bound_inputs(t)) for name, t in self.traces.items()}
        library = native.saved_function_defs([trace.graph for trace in self.traces.values()])
        for definition in library:
            _check_portable(definition)
        signature_defs = {
            key: self._signature_def(key, signatures[key]) for key in sorted(signatures)
        }
        signature_defs[INIT_KEY] = self.graph.add_init_op()
        variables = {
            self.objects.key_of(node_id): (self._sources[node_id], variable)
            for node_id, variable in self.objects.variables().items()
        }
        return {
            "meta_info_def": {"tags": ["serve"], "tensorflow_version": __version__},
            "saver_def": self.graph.add_saver(variables, describe_objects(self.objects)),
            "graph_def": {
                "node": self.graph.nodes,
                "library": {"function": library},
                "versions": _GRAPH_VERSIONS,
            },
            "signature_def": signature_defs,
            "asset_file_def": self._asset_defs,
            "object_graph_def": {"nodes": self._nodes, "concrete_functions": traces},
        }


def _fingerprint(model: Any, index: bytes) -> bytes:
    """A FingerprintDef: the hashes of the file, its graph, signatures, objects and variables."""
    meta_graph = model.meta_graphs[0]
    signatures = meta_graph.signature_def
    parts = [
        model.SerializeToString(),
        meta_graph.graph_def.SerializeToString(),
        b"".join(key.encode() + signatures[key].SerializeToString() for key in sorted(signatures)),
        meta_graph.object_graph_def.SerializeToString(),
        index,
    ]
    hashes = [int.from_bytes(native.fingerprint(part), "little") for part in parts]
    values: list[int | bytes] = [*hashes, wire.field(1, 1)]
    return b"".join(wire.field(number, value) for number, value in enumerate(values, 1))


@export("saved_model.save")
def save(obj: Any, export_dir: Any, signatures: Any = None, options: object = None) -> None:
    check_options(options, SaveOptions)
    if not executing_eagerly():
        raise AssertionError("tf.saved_model.save cannot be called inside a tf.function")
    if isinstance(obj, (Function, ConcreteFunction)):
        unsupported("saving a function by itself", "Make it an attribute of a tf.Module.")
    if not is_trackable(obj):
        raise with_fix(
            ValueError(f"A {type(obj).__name__} cannot be saved: it does not track its attributes"),
            "Derive its class from tf.Module.",
        )
    objects, named = _object_graph(unwrapped(obj), signatures)
    export = _Export(objects)
    fields = {"saved_model_schema_version": 1, "meta_graphs": [export.meta_graph(named)]}
    model = native.make_message("SavedModel", fields)

    # Nothing is overwritten until all is ready, and the file that marks a model comes last.
    folder = os.fspath(export_dir)
    write_bundle(os.path.join(folder, "variables/variables"), objects)
    gfile.makedirs(os.path.join(folder, "assets"))
    for name, content in export.asset_files.items():
        gfile.write_bytes(os.path.join(folder, "assets", name), content)
    index = gfile.read_bytes(os.path.join(folder, "variables/variables.index"))
    gfile.write_bytes(os.path.join(folder, "fingerprint.pb"), _fingerprint(model, index))
    gfile.write_bytes(os.path.join(folder, "saved_model.pb"), model.SerializeToString())
