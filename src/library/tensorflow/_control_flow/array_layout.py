"""What is known of a TensorArray apart from its elements."""

from typing import Any

from _tracelab import with_fix
from tensorflow._core import DType, Tensor, TensorShape, convert_to_tensor


class ArrayLayout:
    """An array shares it with those that its writes give, so a later write refines them all."""

    def __init__(
        self, dtype: DType, size: Any, dynamic_size: Any, infer_shape: bool, shape: TensorShape
    ) -> None:
        self.dtype = dtype
        self.size = size
        self.dynamic_size = dynamic_size
        self.infer_shape = infer_shape
        self.element_shape = shape

    def convert(self, value: Any) -> Tensor:
        return convert_to_tensor(value, dtype_hint=self.dtype, name="value")

    def admit(self, shape: TensorShape) -> None:
        if not shape.is_compatible_with(self.element_shape):
            raise with_fix(
                ValueError(
                    f"This TensorArray holds elements of shape {self.element_shape}, not {shape}"
                ),
                "For elements of different shapes, make it with infer_shape=False.",
            )
        if self.infer_shape:
            self.element_shape = self.element_shape.merge_with(shape)
