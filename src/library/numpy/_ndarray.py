"""np.ndarray."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from _tracelab import unsupported
from numpy import _native
from numpy._operators import Operand, add_in_place_operators


class ndarray(Operand, _native.Strided):
    __slots__ = ()
    __module__ = "numpy"
    __hash__ = None  # type: ignore[assignment]
    __lacks__ = """argpartition byteswap choose compress conj conjugate ctypes data device dump dumps
    flags getfield imag partition put resize setfield to_device tofile __array_interface__"""

    def __new__(cls, shape: Any, dtype: Any = float) -> Any:
        return np.zeros(shape, dtype)

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        pass

    def __init_subclass__(cls) -> None:
        unsupported("subclasses of np.ndarray")

    def __class_getitem__(cls, parameters: object) -> type:
        return cls

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("shape", "dtype", "strides", "flat"):
            unsupported(f"assigning to an array's `{name}`")
        object.__setattr__(self, name, value)

    def __len__(self) -> int:
        if not self.ndim:
            raise TypeError("len() of unsized object")
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        if not self.ndim:
            raise TypeError("iteration over a 0-d array")
        return map(self.__getitem__, range(len(self)))

    def __contains__(self, value: Any) -> bool:
        return bool(np.any(self == value))

    def __getitem__(self, key: Any) -> Any:
        if type(key) is int and self.ndim == 1 and 0 <= key < self.size:
            return self._scalar(key * self._strides[0])
        return np._indexing.get_item(self, key)

    def __setitem__(self, key: Any, value: Any) -> None:
        np._indexing.set_item(self, key, value)

    def __delitem__(self, key: Any) -> None:
        raise ValueError("cannot delete array elements")

    def _scalar(self, shift: int) -> Any:
        element = self._element(shift)
        return self.dtype.type(element) if self.dtype.kind in "US" else element

    def _only_item(self) -> Any:
        if self.ndim:
            raise TypeError("only 0-dimensional arrays can be converted to Python scalars")
        return self.item()

    def __bool__(self) -> bool:
        if self.size != 1:
            amount = "an array with more than one element" if self.size else "an empty array"
            raise ValueError(f"The truth value of {amount} is ambiguous. Use a.any() or a.all()")
        return bool(self.item())

    def __int__(self) -> int:
        return int(self._only_item())

    def __float__(self) -> float:
        return float(self._only_item())

    def __index__(self) -> int:
        if self.ndim or self.dtype.kind not in "iu":
            raise TypeError("only integer scalar arrays can be converted to a scalar index")
        return self.item()

    def __format__(self, spec: str) -> str:
        return object.__format__(self, spec) if self.ndim else format(self[()], spec)

    def __str__(self) -> str:
        if not self.ndim:
            return str(self[()])
        return (
            np.array2string(self) if self.dtype.kind in "OUS" else _native.layout(self, " ", 0, 0)
        )

    def __repr__(self) -> str:
        return np.array_repr(self) if self.dtype.kind in "OUS" else _native.array_repr(self)

    def __copy__(self) -> Any:
        return self._copy()

    def __deepcopy__(self, memo: Any) -> Any:
        if self.dtype.kind != "O":
            return self._copy()
        import copy

        return (
            _native.pack(copy.deepcopy(self._items(), memo), self.dtype)._view(self.shape)._copy()
        )

    def copy(self, order: str = "C") -> Any:
        return np.copy(self, order)

    def astype(self, dtype: Any, *, copy: bool = True, casting: str = "unsafe") -> Any:
        if not np.can_cast(self.dtype, dtype, casting):
            raise TypeError(
                f"Cannot cast from {self.dtype} to {np.dtype(dtype)} by rule {casting!r}"
            )
        return np.array(self, np.dtype(dtype), copy=copy or None)

    def view(self, dtype: Any = None) -> Any:
        if dtype is not None and dtype != self.dtype:
            unsupported("viewing an array as another dtype", "Use `astype` or np.frombuffer.")
        return self._view(self.shape, self._strides)

    def item(self, *index: Any) -> Any:
        if index:
            return np.asarray(np.ravel(self)[index] if len(index) == 1 else self[index]).item()
        if self.size != 1:
            raise ValueError("can only convert an array of size 1 to a Python scalar")
        return self._items()[0]

    def tolist(self) -> Any:
        items = self._items()
        for axis in range(self.ndim - 1, 0, -1):
            rows = 1
            for length in self.shape[:axis]:
                rows *= length
            length = self.shape[axis]
            items = [items[row * length : (row + 1) * length] for row in range(rows)]
        return items if self.ndim else items[0]

    def fill(self, value: Any) -> None:
        self[...] = value

    def sort(self, *arguments: Any, **keywords: Any) -> None:
        self[...] = np.sort(self, *arguments, **keywords)

    def setflags(self, write: bool | None = None) -> None:
        if write is not None:
            self._writeable = write

    @property
    def T(self) -> Any:
        return self._view(self.shape[::-1], self._strides[::-1])

    @property
    def mT(self) -> Any:
        return np.swapaxes(self, -1, -2)

    @property
    def real(self) -> Any:
        return self

    @property
    def strides(self) -> tuple[int, ...]:
        return tuple(stride * self.itemsize for stride in self._strides)

    @property
    def flat(self) -> Any:
        return np._indexing.flatiter(self)


add_in_place_operators(ndarray)
