"""The rows of a structure of tensors, for the functions that loop over them."""

from typing import Any

from _tracelab import with_fix
from tensorflow._control_flow.tensor_array import TensorArray
from tensorflow._core import Tensor, TensorShape, convert_to_tensor, exported
from tensorflow._nest import flatten, pack_sequence_as


class Rows:
    def __init__(self, elems: Any) -> None:
        self._structure = elems
        self.tensors = [convert_to_tensor(leaf, name="elem") for leaf in flatten(elems)]
        if not self.tensors or any(tensor.shape.rank == 0 for tensor in self.tensors):
            raise with_fix(
                ValueError("'elems' must hold tensors with at least one dimension"),
                "A Python list counts as several tensors: pass tf.constant([...]).",
            )
        self._leading = self.tensors[0].shape[:1].with_rank(1)
        for tensor in self.tensors[1:]:
            self._leading.assert_is_compatible_with(tensor.shape[:1])
        self.count = self._leading[0] or exported("shape")(self.tensors[0])[0]
        self._arrays: list[TensorArray] = []

    def unstack(self, declare_shapes: bool = False) -> None:
        arrays = [
            TensorArray(
                tensor.dtype, self.count, element_shape=tensor.shape[1:] if declare_shapes else None
            )
            for tensor in self.tensors
        ]
        self._arrays = [array.unstack(tensor) for array, tensor in zip(arrays, self.tensors)]

    def __getitem__(self, index: Any) -> Any:
        return pack_sequence_as(self._structure, [array.read(index) for array in self._arrays])

    def stack(self, array: TensorArray) -> Tensor:
        """An array of one result for each row, as a tensor."""
        tensor = array.stack()
        tensor.set_shape(TensorShape(self._leading).concatenate(tensor.shape[1:]))
        return tensor
