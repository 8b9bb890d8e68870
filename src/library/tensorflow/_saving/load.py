"""tf.saved_model.load."""

import os
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._core import TensorSpec, export, init_scope
from tensorflow._errors import InvalidArgumentError, NotFoundError
from tensorflow._module import wrappers
from tensorflow._nest import flatten
from tensorflow._saving import native
from tensorflow._saving.imported import ImportedFunction, imported_function
from tensorflow._saving.object_loader import ObjectLoader
from tensorflow._saving.options import LoadOptions, check_options
from tensorflow._saving.signatures import INIT_KEY, _SignatureMap

export("saved_model.SERVING")("serve")
export("saved_model.TRAINING")("train")


class AutoTrackable(wrappers.AutoTrackable):
    """A model of TensorFlow 1, which has signatures but no objects."""

    __module__ = "tensorflow.python.trackable.autotrackable"
    __lacks__ = "asset_paths graph graph_debug_info initializer prune restore variables"
    signatures: _SignatureMap


def _session_signature(model: native.SavedModel, signature: Any) -> ImportedFunction:
    feeds, fetches = signature.inputs, signature.outputs
    names = [[infos[key].name for key in sorted(infos)] for infos in (feeds, fetches)]
    if "" in flatten(names):
        unsupported("a signature with a sparse or ragged tensor")
    graph = model.subgraph(*names)
    inputs = {k: TensorSpec(t.shape, t.dtype, k) for k, t in zip(sorted(feeds), graph.inputs)}
    function = imported_function(graph, (), ((), inputs), dict(zip(sorted(fetches), graph.outputs)))
    function._arg_keywords, function._num_positional_args = sorted(feeds), int(len(feeds) == 1)
    return function


def _load_session(model: native.SavedModel, meta_graph: Any) -> AutoTrackable:
    model.start_session(meta_graph.meta_info_def.tags)
    saved = meta_graph.signature_def
    root = AutoTrackable()
    root.signatures = _SignatureMap(
        {key: _session_signature(model, saved[key]) for key in sorted(saved) if key != INIT_KEY}
    )
    return root


def _load_objects(meta_graph: Any, folder: str) -> Any:
    try:
        return ObjectLoader(meta_graph, folder).load()
    except NotFoundError as error:
        raise FileNotFoundError(error.message) from None


def _with_tags(meta_graphs: list[Any], tags: Any) -> Any:
    choices = [graph.meta_info_def.tags for graph in meta_graphs]
    if tags is None:
        if len(meta_graphs) != 1:
            raise ValueError(f"The model has {len(choices)} graphs. Choose by `tags`: {choices}")
        return meta_graphs[0]
    wanted = tags if isinstance(tags, set) else set(flatten(tags))
    for graph, choice in zip(meta_graphs, choices):
        if set(choice) == wanted:
            return graph
    has_objects = len(meta_graphs) == 1 and meta_graphs[0].HasField("object_graph_def")
    cls = ValueError if has_objects else RuntimeError
    raise cls(f"The model has no graph with the tags {sorted(wanted)}. It has {choices}")


@export("saved_model.contains_saved_model")
def contains_saved_model(export_dir: Any) -> bool:
    path = os.path.join(export_dir, "saved_model.pb")
    return os.path.exists(path) or os.path.exists(f"{path}txt")


@export("saved_model.load")
def load(export_dir: Any, tags: Any = None, options: object = None) -> Any:
    check_options(options, LoadOptions)
    folder = os.fspath(export_dir)
    if not contains_saved_model(folder):
        raise with_fix(
            OSError(f"There is no SavedModel in {folder}: it has no saved_model.pb"),
            "Name the folder that tf.saved_model.save wrote, not a file in it.",
        )
    try:
        model = native.SavedModel(os.path.abspath(folder))
    except InvalidArgumentError as error:
        raise OSError(error.message) from None
    meta_graph = _with_tags(model.meta_graphs(), tags)
    with init_scope():
        if meta_graph.HasField("object_graph_def"):
            root = _load_objects(meta_graph, folder)
        else:
            root = _load_session(model, meta_graph)
    root.tensorflow_version = meta_graph.meta_info_def.tensorflow_version
    root.tensorflow_git_version = meta_graph.meta_info_def.tensorflow_git_version
    return root
