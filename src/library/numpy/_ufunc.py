"""np.ufunc: how an elementwise function promotes, broadcasts, reduces and stores."""

from collections.abc import Callable
from math import prod
from typing import Any

import numpy as np
from _tracelab import unsupported
from numpy import _native
from numpy._axes import axis_tuple, normalize_axis
from numpy._conversion import asarray
from numpy._keywords import refusing_keywords
from numpy._promotion import can_cast, result_type


class UFuncTypeError(TypeError):
    pass


def stored(result: Any, out: Any, where: Any = True) -> Any:
    """A function's result: written to `out` if there is one, and a scalar if it has no axes."""
    if out is None:
        if where is not True:
            unsupported("`where` without `out` in NumPy, which leaves elements undefined")
        return result if result.ndim else result._scalar(0)
    if not can_cast(result.dtype, out.dtype, "same_kind"):
        raise UFuncTypeError(f"Cannot cast a result of dtype {result.dtype} to {out.dtype}")
    out[...] = np.broadcast_to(result if where is True else np.where(where, result, out), out.shape)
    return out


def weak_or_array(value: Any) -> Any:
    return value if type(value) in (bool, int, float) else asarray(value)


def operand_as(value: Any, dtype: Any) -> Any:
    if type(value) is np.ndarray:
        return value if value.dtype is dtype else asarray(value, dtype)
    return _native.pack([value], dtype)._view(()) if dtype.kind == "f" else asarray(value, dtype)


class ufunc:
    """`working` gives the dtype to compute in, from that of the operands; None refuses them."""

    __module__ = "numpy"
    __lacks__ = "nargs nout ntypes reduceat resolve_dtypes signature types"

    def __init__(
        self,
        name: str,
        nin: int,
        working: Callable[[Any], Any],
        loop: Callable[..., Any] | None = None,
        on_objects: Callable[..., Any] | None = None,
        identity: Any = None,
    ) -> None:
        self.__name__ = name
        self.nin = nin
        self.identity = identity
        self._working = working
        self._loop = loop
        self._on_objects = on_objects

    def __repr__(self) -> str:
        return f"<ufunc '{self.__name__}'>"

    def __call__(
        self, *operands: Any, out: Any = None, where: Any = True, dtype: Any = None, **others: Any
    ) -> Any:
        for name in others:
            unsupported(f"the argument `{name}` of `numpy.{self.__name__}`")
        if len(operands) == self.nin + 1:
            operands, out = operands[:-1], operands[-1]
        if len(operands) != self.nin:
            raise TypeError(f"{self.__name__}() takes {self.nin} operands, not {len(operands)}")
        return stored(self._apply([weak_or_array(x) for x in operands], dtype), out, where)

    def _apply(self, operands: list[Any], dtype: Any) -> Any:
        if self.nin == 2 and np.ndarray is type(operands[0]) is type(operands[1]):
            np.broadcast_shapes(operands[0].shape, operands[1].shape)
        common = result_type(*operands) if dtype is None else np.dtype(dtype)
        if common.kind in "OUS":
            return self._apply_to_objects(operands, common)
        working = self._working(common)
        if working is None:
            raise TypeError(f"ufunc '{self.__name__}' is not supported for dtype {common}")
        arrays = [operand_as(operand, working) for operand in operands]
        if self._loop is not None:
            return self._loop(*arrays)
        return (_native.unary if self.nin == 1 else _native.binary)(self.__name__, *arrays)

    def _apply_to_objects(self, operands: list[Any], common: Any) -> Any:
        if common.kind == "O":
            if self._on_objects is None:
                unsupported(f"`numpy.{self.__name__}` of objects")
        elif self.__name__ != "add" or any(asarray(x).dtype.kind != common.kind for x in operands):
            raise UFuncTypeError(f"ufunc '{self.__name__}' is not supported for dtype {common}")
        result = map_objects(self._on_objects, operands)
        return result if common.kind == "O" else result.astype(common.kind)

    def _kernel_name(self, dtype: Any) -> str | None:
        """The native fold that stands for this function, if there is one."""
        name = self.__name__
        if dtype.kind == "b":
            name = _ON_BOOLS.get(name, name)
        return name if name in _FOLDS and dtype.kind in "biuf" else None

    def _accumulator(self, a: Any, dtype: Any) -> Any:
        if dtype is None and self.__name__ in ("add", "multiply") and a.dtype.kind in "biu":
            dtype = np.uint64 if a.dtype.kind == "u" else int
        return asarray(a, bool if self.__name__.startswith("logical") else dtype)

    def _fold_rows(self, rows: Any) -> Any:
        name = self._kernel_name(rows.dtype)
        if name is not None and (name != "multiply" or rows.dtype.kind != "f"):
            return _native.reduce(name, rows)
        return self.accumulate(rows, -1, rows.dtype)[..., -1].copy()

    @refusing_keywords
    def reduce(
        self,
        array: Any,
        axis: Any = 0,
        dtype: Any = None,
        out: Any = None,
        keepdims: bool = False,
        initial: Any = None,
    ) -> Any:
        a = self._accumulator(asarray(array), dtype)
        axes = axis_tuple(None if a.ndim == 0 and axis in (0, -1) else axis, a.ndim)
        kept = [at for at in range(a.ndim) if at not in axes]
        shape = [a.shape[at] for at in kept]
        count = prod(a.shape[at] for at in axes)
        if count == 0:
            if self.identity is None and initial is None:
                raise ValueError(
                    f"zero-size array to reduction {self.__name__}, which has no identity"
                )
            result = np.full(shape, self.identity if initial is None else initial, a.dtype)
        else:
            # Only the axes that lie innermost in memory are summed pairwise; the rest, in order.
            order = sorted(range(a.ndim), key=lambda at: -abs(a._strides[at]))
            inner = 1
            for at in reversed(order):
                if at not in axes and a.shape[at] > 1:
                    break
                inner *= a.shape[at]
            moved = a.transpose(kept + [at for at in order if at in axes])
            result = self._fold_rows(moved.reshape(*shape, count // inner, inner))
            result = self.accumulate(result, -1, a.dtype)[..., -1].copy()
            if initial is not None:
                result = self._apply([result, asarray(initial, a.dtype)], None)
        if keepdims:
            result = result.reshape([1 if at in axes else n for at, n in enumerate(a.shape)])
        return stored(result, out)

    def accumulate(self, array: Any, axis: int = 0, dtype: Any = None, out: Any = None) -> Any:
        a = self._accumulator(asarray(array), dtype)
        axis = normalize_axis(axis, a.ndim)
        rows = a.swapaxes(axis, -1)._copy()
        name = self._kernel_name(a.dtype)
        if name is not None and rows.size and rows.shape[-1] > 1:
            rows = _native.accumulate(name, rows)
        elif rows.size:
            for at in range(1, rows.shape[-1]):
                rows[..., at] = self._apply([rows[..., at - 1], rows[..., at]], None)
        return stored(rows.swapaxes(axis, -1)._copy(), out)

    def outer(self, a: Any, b: Any, /) -> Any:
        a, b = asarray(a), asarray(b)
        return self(a.reshape(a.shape + (1,) * b.ndim), b)

    def at(self, a: Any, indices: Any, b: Any = None, /) -> None:
        positions = asarray(a._positions()[indices])
        others = [] if b is None else [np.broadcast_to(b, positions.shape).ravel()]
        for position, *rest in zip(positions.ravel().tolist(), *others):
            element = a._view((), (), position - a._offset)
            element[...] = self(element, *rest)


_FOLDS = ("add", "multiply", "maximum", "minimum", "logical_and", "logical_or")
_ON_BOOLS = {
    "add": "logical_or",
    "maximum": "logical_or",
    "multiply": "logical_and",
    "minimum": "logical_and",
}


def map_objects(function: Any, operands: list[Any]) -> Any:
    arrays = np.broadcast_arrays(*operands)
    results = map(function, *(array._items() for array in arrays))
    return _native.pack(results, np.dtype(object))._view(arrays[0].shape)._copy()
