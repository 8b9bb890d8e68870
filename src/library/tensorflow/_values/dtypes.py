"""The members of tf.DType that need no speed."""

from collections.abc import Sequence
from typing import Any

from tensorflow import _core
from tensorflow._core import DType, as_dtype, export, extend

_LARGEST_FLOATS = {2: 65504.0, 4: 3.4028234663852886e38, 8: 1.7976931348623157e308}


@extend
class _DTypeMembers(DType):
    is_complex = False
    is_quantized = False

    @property
    def real_dtype(self) -> DType:
        return self

    @property
    def is_numpy_compatible(self) -> bool:
        return self.name not in ("resource", "variant")

    @property
    def max(self) -> Any:
        if self.is_floating:
            return self.as_numpy_dtype(_LARGEST_FLOATS[self.size])
        if not self.is_integer:
            raise TypeError(f"The dtype {self.name} has no smallest or largest value")
        return 2 ** (8 * self.size - (not self.is_unsigned)) - 1

    @property
    def min(self) -> Any:
        if self.is_unsigned:
            return 0
        return -self.max if self.is_floating else -self.max - 1

    @property
    def limits(self) -> tuple[Any, Any]:
        if self.is_integer:
            return 0, self.max
        if self.is_floating or self.is_bool:
            return 0, True if self.is_bool else 1
        raise ValueError(f"The dtype {self.name} has no limits")

    def is_compatible_with(self, other: object) -> bool:
        return self is as_dtype(other)

    def is_subtype_of(self, other: object) -> bool:
        return self == other

    def most_specific_common_supertype(self, types: Sequence[object]) -> DType | None:
        return self if all(self == other for other in types) else None

    def __deepcopy__(self, memo: object = None) -> DType:
        return self

    __copy__ = __deepcopy__


export("DType", "dtypes.DType")(DType)
export("as_dtype", "dtypes.as_dtype")(as_dtype)
export("float16", "half", "dtypes.float16", "dtypes.half")(_core.float16)
export("float32", "dtypes.float32")(_core.float32)
export("float64", "double", "dtypes.float64", "dtypes.double")(_core.float64)
export("int8", "dtypes.int8")(_core.int8)
export("int16", "dtypes.int16")(_core.int16)
export("int32", "dtypes.int32")(_core.int32)
export("int64", "dtypes.int64")(_core.int64)
export("uint8", "dtypes.uint8")(_core.uint8)
export("uint16", "dtypes.uint16")(_core.uint16)
export("uint32", "dtypes.uint32")(_core.uint32)
export("uint64", "dtypes.uint64")(_core.uint64)
export("bool", "dtypes.bool")(_core.bool_)
export("string", "dtypes.string")(_core.string)
export("resource", "dtypes.resource")(_core.resource)
export("variant", "dtypes.variant")(_core.variant)
