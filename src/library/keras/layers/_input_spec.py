"""What a layer asks of its input."""

from typing import Any

from _tracelab import with_fix
from keras._tensors import dtype_name
from tensorflow import _nest as nest


class InputSpec:
    def __init__(
        self,
        dtype: Any = None,
        shape: Any = None,
        ndim: int | None = None,
        max_ndim: int | None = None,
        min_ndim: int | None = None,
        axes: dict[int, Any] | None = None,
    ) -> None:
        self.dtype = None if dtype is None else dtype_name(dtype)
        self.shape = shape
        self.ndim = ndim if shape is None else len(shape)
        self.max_ndim, self.min_ndim = max_ndim, min_ndim
        self.axes = axes or {}

    def _unmet(self, x: Any) -> str | None:
        rank = len(x.shape)
        if self.ndim not in (None, rank):
            return f"{self.ndim} axes"
        if rank < (self.min_ndim or 0):
            return f"at least {self.min_ndim} axes"
        if self.max_ndim is not None and rank > self.max_ndim:
            return f"at most {self.max_ndim} axes"
        if self.dtype not in (None, dtype_name(x.dtype)):
            return f"the dtype {self.dtype}"
        for axis, size in [*self.axes.items(), *enumerate(self.shape or ())]:
            if size is not None and x.shape[axis] not in (None, size):
                return f"the size {size} on axis {axis}"
        return None


def check_inputs(layer_name: str, specs: Any, inputs: Any) -> None:
    specs, inputs = nest.flatten(specs), nest.flatten(inputs)
    if len(specs) != len(inputs):
        raise ValueError(f"Layer '{layer_name}' takes {len(specs)} input(s), not {len(inputs)}")
    for spec, x in zip(specs, inputs):
        if not hasattr(x, "shape"):
            raise ValueError(f"Layer '{layer_name}' takes tensors, not {x!r}")
        unmet = spec._unmet(x)
        if unmet is not None:
            raise with_fix(
                ValueError(f"Layer '{layer_name}' needs an input with {unmet}, but got {x.shape}"),
                "The first axis is the batch; the others stay as they were in the first call.",
            )
