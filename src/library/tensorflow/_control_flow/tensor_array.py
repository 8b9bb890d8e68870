"""`tf.TensorArray`."""

from collections.abc import Sequence
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._control_flow.array_layout import ArrayLayout
from tensorflow._control_flow.graph_array import GraphArray
from tensorflow._control_flow.values import Flowing
from tensorflow._core import DType, Tensor, TensorShape, as_dtype, executing_eagerly, export


@export("TensorArray")
class TensorArray(Flowing):
    __lacks__ = "grad"

    _array: Any

    def __init__(
        self,
        dtype: Any,
        size: Any = None,
        dynamic_size: bool | None = None,
        clear_after_read: bool | None = None,
        tensor_array_name: str | None = None,
        handle: Any = None,
        flow: Any = None,
        infer_shape: bool = True,
        element_shape: Any = None,
        colocate_with_first_write_call: bool = True,
        name: str | None = None,
    ) -> None:
        if handle is not None or flow is not None:
            unsupported("tf.TensorArray from a handle or a flow")
        if size is None:
            raise with_fix(
                ValueError("A TensorArray needs a size"), "To grow it: size=0, dynamic_size=True."
            )
        shape = TensorShape(element_shape)
        layout = ArrayLayout(as_dtype(dtype), size, dynamic_size, infer_shape, shape)
        if executing_eagerly():
            from tensorflow._control_flow.eager_array import EagerArray

            layout.dynamic_size = bool(dynamic_size)
            self._array = EagerArray(layout, clear_after_read is None or clear_after_read)
        else:
            self._array = GraphArray(layout, None, name)

    def __tf_tracing_type__(self, context: object) -> Any:
        from tensorflow._function.trace_types import TensorArrayTraceType

        return TensorArrayTraceType(self)

    def _around(self, array: Any) -> "TensorArray":
        if array is self._array:
            return self
        other = object.__new__(TensorArray)
        other._array = array
        return other

    def _with_flow(self, flow: Tensor) -> "TensorArray":
        if not isinstance(self._array, GraphArray):
            raise with_fix(
                NotImplementedError(
                    "A TensorArray made eagerly cannot enter a graph's control flow"
                ),
                "Make it inside the tf.function.",
            )
        return self._around(GraphArray(self._array.layout, flow))

    def _merged(self, others: Sequence[Any], flow: Tensor) -> "TensorArray":
        shape = self.element_shape
        for other in others:
            if other.dtype != self.dtype or other.dynamic_size != self.dynamic_size:
                raise TypeError(
                    "The branches give TensorArrays that differ in dtype or dynamic_size"
                )
            shape = shape.most_specific_compatible_shape(other.element_shape)
        infers = all(array._array.layout.infer_shape for array in (self, *others))
        layout = ArrayLayout(self.dtype, None, self.dynamic_size, infers, shape)
        return self._around(GraphArray(layout, flow))

    def _autograph_len(self) -> Tensor:
        return self.size()

    @property
    def flow(self) -> Tensor:
        return self._array.flow

    @property
    def handle(self) -> None:
        return None

    @property
    def dtype(self) -> DType:
        return self._array.layout.dtype

    @property
    def element_shape(self) -> TensorShape:
        return self._array.layout.element_shape

    @property
    def dynamic_size(self) -> Any:
        return self._array.layout.dynamic_size

    def identity(self) -> "TensorArray":
        return self._around(self._array.identity())

    def size(self, name: str | None = None) -> Tensor:
        return self._array.size(name)

    def read(self, index: Any, name: str | None = None) -> Tensor:
        return self._array.read(index, name)

    def gather(self, indices: Any, name: str | None = None) -> Tensor:
        return self._array.gather(indices, name)

    def stack(self, name: str | None = None) -> Tensor:
        return self._array.stack(name)

    def concat(self, name: str | None = None) -> Tensor:
        return self._array.concat(name)

    def write(self, index: Any, value: Any, name: str | None = None) -> "TensorArray":
        return self._around(self._array.write(index, value, name))

    def unstack(self, value: Any, name: str | None = None) -> "TensorArray":
        return self._around(self._array.unstack(value, name))

    def scatter(self, indices: Any, value: Any, name: str | None = None) -> "TensorArray":
        return self._around(self._array.scatter(indices, value, name))

    def split(self, value: Any, lengths: Any, name: str | None = None) -> "TensorArray":
        return self._around(self._array.split(value, lengths, name))

    def close(self, name: str | None = None) -> Any:
        return self._array.close(name)
