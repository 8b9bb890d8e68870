"""tf.train.Checkpoint."""

import os
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._core import Variable, executing_eagerly, export, init_scope, int64
from tensorflow._function.native import CompiledTrace, Dispatcher
from tensorflow._module.wrappers import AutoTrackable, report_change, wrap
from tensorflow._saving.bundles import write_bundle
from tensorflow._saving.checkpoint_state import write_state
from tensorflow._saving.objects import Children, ObjectGraph, children_of, is_trackable, unwrapped
from tensorflow._saving.options import CheckpointOptions, check_options
from tensorflow._saving.restoring import CheckpointLoadStatus, InitializationOnlyStatus


def _check_trackable(name: str, value: Any) -> None:
    if not is_trackable(value) and not isinstance(value, (Dispatcher, CompiledTrace)):
        raise with_fix(
            ValueError(f"A checkpoint cannot hold `{name}`, which is a {type(value).__name__}"),
            "Give it variables, modules, layers and optimizers, or lists and dicts of them.",
        )


def _check_usable(method: str, options: object) -> None:
    check_options(options, CheckpointOptions)
    if not executing_eagerly():
        unsupported(f"`Checkpoint.{method}` inside a tf.function", "Call it between the steps.")


@export("train.Checkpoint")
class Checkpoint(AutoTrackable):
    __module__ = "tensorflow.python.checkpoint.checkpoint"

    def __init__(self, root: Any = None, **kwargs: Any) -> None:
        """With a `root`, the keywords count as further attributes of that."""
        if root is not None:
            kwargs["root"] = root
        for name, value in sorted(kwargs.items(), key=lambda item: item[0]):
            setattr(self, name, value)
            _check_trackable(name, getattr(self, name))
        self._has_root = root is not None
        self._keywords = set(kwargs) | {"save_counter"}
        for name, child in children_of(self._top()).items():
            if self._has_root and name in kwargs and child is not unwrapped(wrap(kwargs[name])):
                raise ValueError(f"The root has an attribute `{name}` of its own already")

    def _top(self) -> Any:
        return unwrapped(vars(self)["root"]) if self._has_root else self

    def _children(self, owner: Any) -> Children:
        children = children_of(owner)
        if self._has_root and owner is self._top():
            for name, child in children_of(self).items():
                if name in self._keywords:
                    children.setdefault(name, child)
        return children

    @property
    def save_counter(self) -> Variable:
        if "save_counter" not in vars(self):
            counter = children_of(self._top()).get("save_counter")
            if counter is None:
                with init_scope():
                    counter = Variable(0, False, name="save_counter", dtype=int64)
            vars(self)["save_counter"] = counter
            report_change(self._top())
        return vars(self)["save_counter"]

    def write(self, file_prefix: Any, options: object = None) -> str:
        _check_usable("write", options)
        prefix = os.fspath(file_prefix)
        write_bundle(prefix, ObjectGraph(self._top(), self._children))
        return prefix

    def save(self, file_prefix: Any, options: object = None) -> str:
        if not executing_eagerly():
            raise NotImplementedError("Checkpoint.save cannot be called inside a tf.function")
        number = int(self.save_counter.assign_add(1))
        path = self.write(f"{os.fspath(file_prefix)}-{number}", options)
        write_state(os.path.dirname(path), [path], [])
        return path

    def read(self, save_path: Any, options: object = None) -> Any:
        _check_usable("read", options)
        if save_path is None:
            return InitializationOnlyStatus()
        return CheckpointLoadStatus(os.fspath(save_path), self._top(), self._children)

    def restore(self, save_path: Any, options: object = None) -> Any:
        if save_path is not None and os.path.isfile(os.path.join(save_path, "saved_model.pb")):
            save_path = os.path.join(save_path, "variables/variables")
        status = self.read(save_path, options)
        # Asking for the counter creates it, and so restores it.
        _ = self.save_counter
        return status

    def sync(self) -> None:
        """Every write has ended when it returns."""
