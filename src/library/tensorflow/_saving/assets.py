"""tf.saved_model.Asset: a file that travels with a model."""

import os
from typing import Any

from tensorflow._core import Tensor, constant, export, init_scope


@export("saved_model.Asset")
class Asset:
    __module__ = "tensorflow.python.trackable.asset"

    def __init__(self, path: Any) -> None:
        with init_scope():
            self.asset_path = path if isinstance(path, Tensor) else constant(os.fspath(path))

    def __tf_tensor__(self, dtype: object = None, name: str | None = None) -> Tensor:
        return self.asset_path

    def _saved_children(self, for_saved_model: bool) -> dict[str, Any]:
        return {}
