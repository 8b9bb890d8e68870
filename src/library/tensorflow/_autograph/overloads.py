"""What converted code calls in place of the built-in function of the same name.

A library class, such as a dataset, takes over a built-in with a static method `_autograph_NAME`,
which gets the call's arguments.
"""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._autograph.state import is_tensor_like
from tensorflow._core import DType, Tensor, exported, float32, int32, raw, string


def _overload(builtin: Any, subjects: Sequence[object]) -> Callable[..., Any]:
    hooks = [getattr(type(subject), f"_autograph_{builtin.__name__}", None) for subject in subjects]
    agree = hooks and all(hook is hooks[0] for hook in hooks)
    return (agree and hooks[0]) or builtin


def _overridable(builtin: Any, subjects: slice) -> Callable[..., Any]:
    return lambda *args, **kwargs: _overload(builtin, args[subjects])(*args, **kwargs)


all_ = _overridable(all, slice(1))
any_ = _overridable(any, slice(1))
enumerate_ = _overridable(enumerate, slice(1))
filter_ = _overridable(filter, slice(1, 2))
map_ = _overridable(map, slice(1, None))
zip_ = _overridable(zip, slice(None))


def abs_(x: Any) -> Any:
    return exported("abs")(x) if is_tensor_like(x) else _overload(abs, [x])(x)


def _to_number(tensor: Tensor, dtype: DType) -> Tensor:
    if tensor.dtype == string:
        return raw.StringToNumber(tensor, out_type=dtype)
    return exported("cast")(tensor, dtype)


def float_(x: Any = 0) -> Any:
    return _to_number(x, float32) if is_tensor_like(x) else float(x)


def int_(x: Any = 0, base: Any = None) -> Any:
    if not is_tensor_like(x):
        return int(x) if base is None else int(x, base)
    if base not in (None, 10):
        raise NotImplementedError(f"int() of a tensor reads only base 10, not {base}")
    return _to_number(x, int32)


def len_(sized: Any) -> Any:
    if not is_tensor_like(sized):
        return _overload(len, [sized])(sized)
    shape = sized.shape
    if shape.rank == 0:
        raise with_fix(
            ValueError("A scalar tensor has no length, and no items to loop over"),
            "To loop n times, write 'for i in tf.range(n)'.",
        )
    if shape.rank is not None and shape[0] is not None:
        return shape[0]
    # TensorFlow traces the shape once to look at it, and again to use it.
    shape_of = exported("shape")
    shape_of(sized)
    if shape.rank is not None:
        return shape_of(sized)[0]
    rank = exported("rank")(sized)
    return exported("cond")(rank > 0, lambda: shape_of(sized)[0], _fail_for_scalar)


def _fail_for_scalar() -> Tensor:
    exported("debugging.Assert")(False, ["A scalar tensor has no length"])
    return exported("constant")(0)


def range_(*args: Any) -> Any:
    if not any(map(is_tensor_like, args)) or len(args) > 3:
        return range(*args)
    # Python's range is empty where tf.range would fail.
    if len(args) == 1:
        args = (exported("maximum")(args[0], 0),)
    elif len(args) == 2:
        args = (args[0], exported("maximum")(*args))
    return exported("range")(*args)


def sorted_(iterable: Any, **options: Any) -> Any:
    if not is_tensor_like(iterable):
        return sorted(iterable, **options)
    if "key" in options:
        unsupported("sorted() of a tensor with a key")
    if iterable.shape.rank not in (None, 1):
        raise ValueError(f"sorted() takes a vector, not a tensor of shape {iterable.shape}")
    exported("debugging.assert_rank")(iterable, 1)
    # In TensorFlow even `reverse=False` reverses.
    return exported("sort")(iterable, direction="DESCENDING" if options else "ASCENDING")


def print_(*values: Any, **options: Any) -> None:
    """Reached under Feature.BUILTIN_FUNCTIONS, or by another name: tensors print on every call."""
    tensors = [value for value in values if is_tensor_like(value)]
    if not tensors:
        print(*values, **options)
        return

    def show(*computed: Tensor) -> int:
        arrays = (tensor.numpy() for tensor in computed)
        shown = [next(arrays) if is_tensor_like(value) else value for value in values]
        print(*(item.decode() if isinstance(item, bytes) else item for item in shown), **options)
        return 1

    exported("py_function")(show, tensors, int32)
