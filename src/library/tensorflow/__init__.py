"""TensorFlow's package. Its names come from `@export`, and are found when first used."""

from typing import TYPE_CHECKING, Any

from tensorflow import _values  # noqa: F401
from tensorflow._namespaces import serve_names as _serve_names

__version__ = "2.19.1"

_serve_names(globals(), "")

if TYPE_CHECKING:

    def __getattr__(name: str) -> Any: ...
