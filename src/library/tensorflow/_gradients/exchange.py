"""Gradients as programs see them, to and from the flat form of the native tape."""

import enum
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from tensorflow._core import convert_to_tensor, export, exported
from tensorflow._gradients.indexed_slices import IndexedSlices

if TYPE_CHECKING:
    from tensorflow._gradients.autodiff import Flat


@export("UnconnectedGradients")
class UnconnectedGradients(enum.Enum):
    NONE = "none"
    ZERO = "zero"


def to_flat(gradient: Any) -> "Flat":
    if isinstance(gradient, IndexedSlices):
        return gradient.values, gradient.indices, gradient.dense_shape
    return None if gradient is None else convert_to_tensor(gradient)


def from_flat(
    gradients: "Sequence[Flat]", sources: Sequence[Any], unconnected: object
) -> list[Any]:
    wants_zeros = UnconnectedGradients(unconnected) is UnconnectedGradients.ZERO
    results: list[Any] = []
    for gradient, source in zip(gradients, sources):
        if gradient is None and wants_zeros:
            gradient = exported("zeros_like")(source)
        results.append(IndexedSlices(*gradient) if isinstance(gradient, tuple) else gradient)
    return results
