"""Dataset.from_generator: graph functions that call back into a Python generator."""

from collections.abc import Callable, Iterator
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._core import (
    Tensor,
    TensorSpec,
    TypeSpec,
    bool_,
    convert_to_tensor,
    int64,
    raw,
    string,
)
from tensorflow._data.elements import leaves_up_to, map_leaves, spec_attrs
from tensorflow._data.functions import ElementFunction
from tensorflow._function.callbacks import numpy_function
from tensorflow._nest import flatten, pack_sequence_as


def declared_spec(types: Any, shapes: Any, signature: Any) -> Any:
    if (signature is None) == (types is None) or (signature is not None and shapes is not None):
        raise with_fix(
            TypeError(
                "from_generator takes either output_signature, or output_types and output_shapes"
            ),
            "Pass output_signature=tf.TensorSpec(shape, dtype), or a tuple or dict of them.",
        )
    if signature is not None:
        return map_leaves(_checked_spec, signature)
    dtypes = leaves_up_to(types, types)
    given = [None] * len(dtypes) if shapes is None else leaves_up_to(types, shapes)
    return pack_sequence_as(types, list(map(TensorSpec, given, dtypes)))


def _checked_spec(spec: Any) -> TensorSpec:
    if not isinstance(spec, TypeSpec):
        raise TypeError(
            f"output_signature must hold specs such as tf.TensorSpec, not a {type(spec).__name__}"
        )
    if not isinstance(spec, TensorSpec):
        unsupported(f"a generator of {type(spec).__name__} elements")
    return spec


def _as_array(value: Any, spec: TensorSpec, is_strict: bool) -> Any:
    import numpy

    if is_strict or spec.dtype == string:
        array = convert_to_tensor(value, spec.dtype)
    else:
        array = numpy.asarray(value, spec.dtype.as_numpy_dtype)
    if not spec.shape.is_compatible_with(array.shape):
        raise with_fix(
            TypeError(
                f"The generator gave an element of shape {array.shape}, but declared {spec.shape}"
            ),
            "Put None in the spec for each dimension that varies.",
        )
    return array


class Generators:
    """The runs of one generator function that are under way, by number."""

    def __init__(self, generator: Callable[..., Any], spec: Any) -> None:
        self._generator, self._spec, self._specs = generator, spec, flatten(spec)
        self._runs: dict[int, Iterator[Any]] = {}
        self._started = 0

    def _start(self, *args: Any) -> int:
        self._started += 1
        self._runs[self._started] = iter(self._generator(*args))
        return self._started

    def _next(self, run: Any) -> list[Any]:
        # TensorFlow casts by NumPy's rules, but by its own for a single tensor of unknown rank.
        is_strict = isinstance(self._spec, TensorSpec) and self._spec.shape.rank is None
        for element in self._runs[int(run)]:
            parts = zip(leaves_up_to(self._spec, element), self._specs)
            return [True, *[_as_array(value, spec, is_strict) for value, spec in parts]]
        return [False, *[convert_to_tensor([], spec.dtype) for spec in self._specs]]

    def _finish(self, run: Any) -> Any:
        del self._runs[int(run)]
        return run

    def dataset_handle(self, args: list[Tensor]) -> Tensor:
        def get_iterator_id_fn() -> Any:
            return numpy_function(self._start, args, int64)

        def generator_next_fn(run: Tensor) -> Any:
            return numpy_function(self._next, [run], [bool_, *[spec.dtype for spec in self._specs]])

        def finalize_fn(run: Tensor) -> Any:
            return numpy_function(self._finish, [run], int64)

        step = "Dataset_from_generator"
        start = ElementFunction(get_iterator_id_fn, step, ())
        return raw.GeneratorDataset(
            start.captures,
            init_func=start.graph,
            next_func=ElementFunction(generator_next_fn, step, start.output_spec).graph,
            finalize_func=ElementFunction(finalize_fn, step, start.output_spec).graph,
            **spec_attrs(self._spec),
        )
