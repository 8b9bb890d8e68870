"""Layers that make one tensor of several."""

from functools import reduce
from typing import Any

from _tracelab import unsupported
from keras import ops
from keras.layers._layer import StandardLayer


class _Merge(StandardLayer):
    _combine: str

    def build(self, input_shape: Any) -> None:
        if not isinstance(input_shape[0], (list, tuple)):
            raise ValueError(f"{type(self).__name__} takes a list of tensors")
        if len(set(map(len, input_shape))) > 1:
            unsupported("merging tensors of different ranks in Keras")
        for axis, sizes in enumerate(zip(*input_shape)):
            if not self._fits(axis - len(input_shape[0]), len(input_shape[0]), set(sizes) - {None}):
                raise ValueError(f"{type(self).__name__} cannot merge the shapes {input_shape}")

    def _fits(self, axis: int, rank: int, sizes: set[int]) -> bool:
        return len(sizes if axis == -rank else sizes - {1}) <= 1

    def call(self, inputs: Any) -> Any:
        return reduce(getattr(ops, self._combine), inputs)


class Add(_Merge, family="merging"):
    _combine = "add"


class Multiply(_Merge, family="merging"):
    _combine = "multiply"


class Maximum(_Merge, family="merging"):
    _combine = "maximum"


class Minimum(_Merge, family="merging"):
    _combine = "minimum"


class Subtract(_Merge, family="merging"):
    def call(self, inputs: Any) -> Any:
        if len(inputs) != 2:
            raise ValueError("Subtract takes exactly two tensors")
        return ops.subtract(*inputs)


class Average(_Merge, family="merging"):
    def call(self, inputs: Any) -> Any:
        return reduce(ops.add, inputs) / len(inputs)


class Concatenate(_Merge, family="merging"):
    def __init__(self, axis: int = -1, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.axis = axis

    def _fits(self, axis: int, rank: int, sizes: set[int]) -> bool:
        return self.axis in (axis, axis + rank) or len(sizes) <= 1

    def call(self, inputs: Any) -> Any:
        return ops.concatenate(inputs, self.axis)


def merging_layers() -> dict[str, Any]:
    """Each class, and the function in lower case that makes one and calls it."""

    def function_of(cls: type) -> Any:
        return lambda inputs, *args, **kwargs: cls(*args, **kwargs)(inputs)

    classes = (Add, Multiply, Maximum, Minimum, Subtract, Average, Concatenate)
    functions = {cls.__name__.lower(): function_of(cls) for cls in classes}
    return {cls.__name__: cls for cls in classes} | functions
