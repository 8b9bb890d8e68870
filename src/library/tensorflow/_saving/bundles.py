"""A checkpoint's two files: tensors by key."""

import os
from collections.abc import Callable
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._core import DType, Tensor, as_dtype, constant, export
from tensorflow._errors import DataLossError, InvalidArgumentError, NotFoundError, OpError
from tensorflow._saving import gfile, native
from tensorflow._saving.checkpoint_state import latest_checkpoint
from tensorflow._saving.objects import (
    ITERATOR_ATTRIBUTE,
    OBJECT_GRAPH_KEY,
    VALUE_ATTRIBUTE,
    ObjectGraph,
    base_name,
)

_UNKNOWN_ERROR = 2


def describe_objects(graph: ObjectGraph) -> bytes:
    """As a TrackableObjectGraph."""
    nodes: list[dict[str, Any]] = [{"children": each} for each in graph.references]
    for node_id, variable in graph.variables().items():
        names = {"full_name": base_name(variable), "checkpoint_key": graph.key_of(node_id)}
        nodes[node_id]["attributes"] = [{"name": VALUE_ATTRIBUTE, **names}]
    for node_id in graph.iterators():
        key = graph.key_of(node_id).removesuffix("_STATE")
        nodes[node_id]["attributes"] = [{"name": ITERATOR_ATTRIBUTE, "checkpoint_key": key}]
    return native.make_message("TrackableObjectGraph", {"nodes": nodes}).SerializeToString()


def write_bundle(prefix: str, graph: ObjectGraph) -> None:
    tensors = {graph.key_of(at): variable.value() for at, variable in graph.variables().items()}
    tensors |= {graph.key_of(at): native.position_of(it) for at, it in graph.iterators().items()}
    tensors[OBJECT_GRAPH_KEY] = constant(describe_objects(graph))
    index, data = native.bundle_files(tensors)
    gfile.makedirs(os.path.dirname(prefix) or ".")
    gfile.write_bytes(f"{prefix}.data-00000-of-00001", data)
    gfile.write_bytes(f"{prefix}.index", index)


def _or_data_loss[T](read: Callable[..., T], *arguments: Any) -> T:
    try:
        return read(*arguments)
    except InvalidArgumentError as error:
        message = error.message
    raise DataLossError(None, None, message)


class CheckpointReader:
    __module__ = "tensorflow.python.util._pywrap_checkpoint_reader"
    __lacks__ = "debug_string"

    def __init__(self, prefix: str) -> None:
        if not os.path.isfile(f"{prefix}.index"):
            cls = DataLossError if os.path.exists(prefix) else NotFoundError
            raise with_fix(
                cls(None, None, f"There is no checkpoint at {prefix}"),
                "Give the path that save() returned, with its number and without .index, or that "
                "of tf.train.latest_checkpoint(folder).",
            )
        self._prefix = prefix
        self._bundle = _or_data_loss(native.Bundle, *os.path.split(os.path.abspath(prefix)))
        # The keys of a variable's slices start with a zero.
        self._entries = {
            key.decode(): each for key, each in self._bundle.entries().items() if key[0]
        }

    def get_variable_to_shape_map(self) -> dict[str, list[int]]:
        return {key: [dim.size for dim in entry.shape.dim] for key, entry in self._entries.items()}

    def get_variable_to_dtype_map(self) -> dict[str, DType]:
        return {key: as_dtype(entry.dtype) for key, entry in self._entries.items()}

    def has_tensor(self, tensor_str: str) -> bool:
        return tensor_str in self._entries

    def get_tensor(self, tensor_str: str) -> Any:
        try:
            return self._read(tensor_str).numpy()
        except OpError as error:
            if not self.has_tensor(tensor_str):
                raise
            # TensorFlow's reader does not tell the other failures apart.
            raise OpError(None, None, error.message, _UNKNOWN_ERROR) from None

    def _read(self, key: str) -> Tensor:
        return _or_data_loss(self._bundle.read, key)

    def _objects(self) -> list[Any]:
        """Its TrackableObjects."""
        if not self.has_tensor(OBJECT_GRAPH_KEY):
            unsupported(
                "restoring objects from a checkpoint of TensorFlow 1, which has only names",
                "Read its values with tf.train.load_variable, and assign them.",
            )
        content = self.get_tensor(OBJECT_GRAPH_KEY)
        return _or_data_loss(
            native.parse_message, "TrackableObjectGraph", content, self._prefix
        ).nodes


@export("train.load_checkpoint")
def load_checkpoint(ckpt_dir_or_file: Any) -> CheckpointReader:
    path = os.fspath(ckpt_dir_or_file)
    prefix = latest_checkpoint(path) if os.path.isdir(path) else path
    if prefix is None:
        raise ValueError(f"The folder {path} has no file `checkpoint` that names a checkpoint")
    return CheckpointReader(prefix)


@export("train.list_variables")
def list_variables(ckpt_dir_or_file: Any) -> list[tuple[str, list[int]]]:
    return sorted(load_checkpoint(ckpt_dir_or_file).get_variable_to_shape_map().items())


@export("train.load_variable")
def load_variable(ckpt_dir_or_file: Any, name: str) -> Any:
    return load_checkpoint(ckpt_dir_or_file).get_tensor(name.removesuffix(":0"))
