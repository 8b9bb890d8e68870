"""tf.py_function and tf.numpy_function: Python that runs each time the graph does."""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import unsupported, with_origin
from tensorflow import _errors
from tensorflow._autograph.api import call_unconverted
from tensorflow._core import (
    CompositeTensor,
    DType,
    Tensor,
    TensorSpec,
    TypeSpec,
    as_dtype,
    convert_to_tensor,
    executing_eagerly,
    export,
    exported,
    op_scope,
)
from tensorflow._devices import device
from tensorflow._function.native import add_callback_node
from tensorflow._nest import flatten

type Runner = Callable[[Any, list[Tensor], list[DType]], list[Tensor]]


def _as_op_error(error: Exception) -> Exception:
    """An exception crosses the graph as a status code, and comes back as that code's class."""
    if isinstance(error, _errors.OpError):
        return error
    kind: Any = _errors.UnknownError
    if isinstance(error, (TypeError, ValueError)):
        kind = _errors.InvalidArgumentError
    elif isinstance(error, StopIteration):
        kind = _errors.OutOfRangeError
    elif isinstance(error, NotImplementedError):
        kind = _errors.UnimplementedError
    return with_origin(kind(None, None, f"{type(error).__name__}: {error}"), error)


def _run_on_tensors(func: Any, inputs: list[Tensor], dtypes: list[DType]) -> list[Tensor]:
    results = call_unconverted(func, inputs, {})
    if not isinstance(results, (list, tuple)):
        results = [] if results is None else [results]
    if len(results) < len(dtypes):
        raise ValueError(f"The function returned {len(results)} values for {len(dtypes)} in Tout")
    return [convert_to_tensor(result, dtype) for result, dtype in zip(results, dtypes)]


def _run_on_arrays(func: Any, inputs: list[Tensor], dtypes: list[DType]) -> list[Tensor]:
    import numpy

    results = call_unconverted(func, [tensor.numpy() for tensor in inputs], {})
    if not isinstance(results, (list, tuple)):
        results = [] if results is None else [results]
    return [convert_to_tensor(numpy.asarray(result)) for result in results]


class _TapedCall:
    """The gradient comes from a tape of the latest call, so the Python does not run twice."""

    def __init__(self, callback: Callable[[list[Tensor]], list[Tensor]]) -> None:
        self._callback = callback
        self._latest: Any = None

    def forward(self, inputs: list[Tensor]) -> list[Tensor]:
        with exported("GradientTape")() as tape:
            tape.watch([tensor for tensor in inputs if tensor.dtype.is_floating])
            results = self._callback(inputs)
        self._latest = tape, inputs, results
        return results

    def backward(self, upstream: list[Tensor]) -> list[Tensor]:
        if self._latest is None:
            unsupported("the gradient of a tf.py_function that ran more than once")
        (tape, inputs, results), self._latest = self._latest, None
        pairs = [pair for pair in zip(results, upstream) if pair[0].dtype.is_floating]
        sources = [tensor if tensor.dtype.is_floating else None for tensor in inputs]
        targets, weights = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        found = iter(tape.gradient(targets, [s for s in sources if s is not None], weights))
        gradients = [None if source is None else next(found) for source in sources]
        zeros_like = exported("zeros_like")
        return [
            zeros_like(x) if g is None else convert_to_tensor(g) for x, g in zip(inputs, gradients)
        ]


def _dtype_of(output: Any) -> DType:
    if isinstance(output, TypeSpec) and not isinstance(output, TensorSpec):
        unsupported("a composite tensor as the result of a Python function in a graph")
    return output.dtype if isinstance(output, TensorSpec) else as_dtype(output)


def _call_back(runner: Runner, func: Any, inp: Sequence[Any], Tout: Any, name: str | None) -> Any:
    if not callable(func):
        raise ValueError(f"func must be a function, not a {type(func).__name__}")
    is_list = isinstance(Tout, (list, tuple))
    dtypes = [_dtype_of(output) for output in (Tout if is_list else [Tout])]
    inp = list(inp)
    if any(isinstance(value, CompositeTensor) for value in inp):
        unsupported("a composite tensor as the input of a Python function in a graph")

    def callback(inputs: list[Tensor]) -> list[Tensor]:
        try:
            return runner(func, inputs, dtypes)
        except Exception as error:  # noqa: BLE001
            raise _as_op_error(error) from None

    takes_tensors = runner is _run_on_tensors
    with op_scope(name, "EagerPyFunc" if takes_tensors else "PyFunc") as scope:
        inputs = [convert_to_tensor(value, name=f"input_{i}") for i, value in enumerate(inp)]
        if executing_eagerly():
            results = callback(inputs)
        else:
            taped = _TapedCall(callback)
            forward, backward = (
                (taped.forward, taped.backward) if takes_tensors else (callback, None)
            )
            with device("/job:localhost/replica:0/task:0"):
                results = add_callback_node(forward, backward, inputs, dtypes, scope)
    return results if is_list else results[0]


def _as_decorator(op: Any, func: Any, inp: Any, Tout: Any, **options: Any) -> Any:
    """The decorator if `op` was called without a function, else None."""
    if Tout is None or (func is None) != (inp is None):
        raise TypeError(f"{op.__name__} takes func, inp and Tout; as a decorator, only Tout")
    if func is not None:
        return None
    from functools import wraps

    return lambda body: wraps(body)(lambda *args: op(body, args, Tout, **options))


@export("py_function")
def py_function(
    func: Any = None, inp: Any = None, Tout: Any = None, name: str | None = None
) -> Any:
    decorator = _as_decorator(py_function, func, inp, Tout, name=name)
    return decorator or _call_back(_run_on_tensors, func, inp, Tout, name)


@export("numpy_function")
def numpy_function(
    func: Any = None,
    inp: Any = None,
    Tout: Any = None,
    stateful: bool = True,
    name: str | None = None,
) -> Any:
    if not stateful:
        unsupported("tf.numpy_function with stateful=False")
    decorator = _as_decorator(numpy_function, func, inp, Tout, name=name)
    if decorator or not executing_eagerly():
        return decorator or _call_back(_run_on_arrays, func, inp, Tout, name)
    import numpy

    results = flatten(func(*[numpy.array(value) for value in inp]))
    tensors = [None if result is None else convert_to_tensor(result) for result in results]
    return tensors[0] if len(tensors) == 1 else tensors
