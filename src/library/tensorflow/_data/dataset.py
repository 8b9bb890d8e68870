"""tf.data.Dataset.

A `name` only labels a step for TensorFlow's profiler. Elements are made one at a time and in
order, which is also what TensorFlow gives for parallel steps unless they may be nondeterministic.
"""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._core import (
    CompositeTensor,
    Tensor,
    TensorShape,
    TensorSpec,
    bool_,
    convert_to_tensor,
    executing_eagerly,
    export,
    exported,
    int32,
    int64,
    op_scope,
    raw,
    static_value,
    string,
)
from tensorflow._data import elements
from tensorflow._data.elements import HandleSpec, normalized, spec_attrs, spec_of, tensors_of
from tensorflow._data.functions import ElementFunction, trace_predicate, trace_with_state
from tensorflow._data.iterators import NumpyIterator, OwnedIterator, start_iterator
from tensorflow._nest import flatten, map_structure

type Function = Callable[..., Any]

AUTOTUNE = -1
INFINITE = -1
UNKNOWN = -2
export("data.AUTOTUNE", "data.experimental.AUTOTUNE")(AUTOTUNE)
export("data.INFINITE_CARDINALITY", "data.experimental.INFINITE_CARDINALITY")(INFINITE)
export("data.UNKNOWN_CARDINALITY", "data.experimental.UNKNOWN_CARDINALITY")(UNKNOWN)


@export("data.DatasetSpec")
class DatasetSpec(HandleSpec):
    def __init__(self, element_spec: Any, dataset_shape: Any = ()) -> None:
        if TensorShape(dataset_shape).rank != 0:
            unsupported("batches of datasets")
        self.element_spec = element_spec

    def _from_components(self, tensors: Sequence[Tensor]) -> "Dataset":
        return _class_for("Variant")(tensors[0], self.element_spec)

    def __repr__(self) -> str:
        return f"DatasetSpec({self.element_spec!r}, TensorShape([]))"


_classes: dict[str, Any] = {}
_MODULES = {
    "Variant": "dataset_ops",
    "Tensor": "from_tensors_op",
    "TensorSlice": "from_tensor_slices_op",
}


def _class_for(kind: str) -> Any:
    """Programs see TensorFlow's class for each kind of step when they print a dataset."""
    if kind not in _classes:
        words = "".join(
            f"_{c.lower()}" if c.isupper() else c for c in kind.removeprefix("Parallel")
        )
        module = _MODULES.get(kind, f"{words[1:]}_op")
        name = "CacheDataset" if kind == "Cache" else f"_{kind}Dataset"
        _classes[kind] = type(
            name, (Dataset,), {"__module__": f"tensorflow.python.data.ops.{module}"}
        )
    return _classes[kind]


def _apply(op_name: str, spec: Any, *inputs: Any, **attrs: Any) -> "Dataset":
    attrs.update(spec_attrs(spec))
    kind = op_name.partition("Dataset")[0]
    if kind in ("Tensor", "TensorSlice", "PaddedBatch"):
        del attrs["output_types"]
    return _class_for(kind)(getattr(raw, op_name)(*inputs, **attrs), spec)


def _integers(**values: Any) -> list[Tensor]:
    return [convert_to_tensor(value, int64, name=name) for name, value in values.items()]


def _drop_flag(value: Any) -> Tensor:
    return convert_to_tensor(value, bool_, name="drop_remainder")


def _spec_of_batches(spec: Any, size: Tensor, drops: Tensor) -> Any:
    known = static_value(size) if static_value(drops) else None
    return elements.reshaped(spec, TensorShape([known]).concatenate)


def _require_dataset(value: object) -> "Dataset":
    if not isinstance(value, Dataset):
        raise TypeError(f"Expected a tf.data.Dataset, but got a {type(value).__name__}")
    return value


def _loops() -> Any:
    from tensorflow._data import loops

    return loops


@export("data.Dataset")
class Dataset(CompositeTensor):
    __module__ = "tensorflow.python.data.ops.dataset_ops"
    __qualname__ = "DatasetV2"
    __lacks__ = (
        "bucket_by_sequence_length choose_from_datasets fingerprint group_by_window ignore_errors "
        "list_files load options ragged_batch random rebatch rejection_resample "
        "sample_from_datasets save snapshot sparse_batch with_options"
    )

    def __init__(self, handle: Tensor, element_spec: Any) -> None:
        self._handle, self.element_spec = handle, element_spec

    @property
    def _type_spec(self) -> DatasetSpec:
        return DatasetSpec(self.element_spec)

    def _saved_children(self, for_saved_model: bool) -> dict[str, Any]:
        if for_saved_model:
            unsupported(
                "a dataset as part of a SavedModel", "Keep it out of the module's attributes."
            )
        return {}

    def __repr__(self) -> str:
        return f"<{type(self).__name__} element_spec={self.element_spec}>"

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        if not executing_eagerly():
            raise with_fix(
                TypeError("A dataset has no length while tracing"), "Use dataset.cardinality()."
            )
        length = int(self.cardinality())
        if length < 0:
            raise TypeError(
                "The dataset is infinite."
                if length == INFINITE
                else "The dataset length is unknown."
            )
        return length

    def __iter__(self) -> OwnedIterator:
        return start_iterator(self)

    # Sources

    @staticmethod
    def from_tensors(tensors: Any, name: str | None = None) -> "Dataset":
        element = normalized(tensors)
        return _apply("TensorDataset", spec_of(element), tensors_of(element))

    @staticmethod
    def from_tensor_slices(tensors: Any, name: str | None = None) -> "Dataset":
        batch = normalized(tensors)
        return _apply(
            "TensorSliceDataset", elements.spec_of_rows(spec_of(batch)), tensors_of(batch)
        )

    @staticmethod
    def range(*args: Any, output_type: Any = int64, name: str | None = None) -> "Dataset":
        if not 1 <= len(args) <= 3:
            raise ValueError(f"Dataset.range takes 1, 2 or 3 numbers, not {len(args)}")
        start, stop, step = (0, args[0], 1) if len(args) == 1 else (*args, 1)[:3]
        return _apply(
            "RangeDataset",
            TensorSpec([], output_type),
            *_integers(start=start, stop=stop, step=step),
        )

    @staticmethod
    def counter(
        start: Any = 0, step: Any = 1, dtype: Any = int64, name: str | None = None
    ) -> "Dataset":
        with op_scope("counter"):
            start = convert_to_tensor(start, dtype, name="start")
            step = convert_to_tensor(step, dtype, name="step")
            return (
                Dataset.from_tensors(0).repeat().scan(start, lambda count, _: (count + step, count))
            )

    @staticmethod
    def from_generator(
        generator: Function,
        output_types: Any = None,
        output_shapes: Any = None,
        args: Any = None,
        output_signature: Any = None,
        name: str | None = None,
    ) -> "Dataset":
        from tensorflow._data.generators import Generators, declared_spec

        if not callable(generator):
            raise with_fix(
                TypeError(f"from_generator needs a function, not a {type(generator).__name__}"),
                "Pass the generator function without calling it, and its arguments as args=.",
            )
        spec = declared_spec(output_types, output_shapes, output_signature)
        given = enumerate(() if args is None else args)
        tensors = [convert_to_tensor(value, name=f"args_{index}") for index, value in given]

        def flat_map_fn(unused: Tensor) -> Dataset:
            return Dataset(Generators(generator, spec).dataset_handle(tensors), spec)

        return Dataset.from_tensors(0).flat_map(flat_map_fn)

    @staticmethod
    def zip(*args: Any, datasets: Any = None, name: str | None = None) -> "Dataset":
        if bool(args) == (datasets is not None):
            raise TypeError("Dataset.zip takes datasets either by position or as datasets=")
        if args:
            datasets = args[0] if len(args) == 1 else args
        spec = elements.map_leaves(lambda part: _require_dataset(part).element_spec, datasets)
        return _apply("ZipDataset", spec, tensors_of(datasets))

    # Choosing and ordering elements

    def _then(self, op_name: str, *inputs: Any, **attrs: Any) -> "Dataset":
        return _apply(op_name, self.element_spec, self._handle, *inputs, **attrs)

    def take(self, count: Any, name: str | None = None) -> "Dataset":
        return self._then("TakeDataset", *_integers(count=count))

    def skip(self, count: Any, name: str | None = None) -> "Dataset":
        return self._then("SkipDataset", *_integers(count=count))

    def repeat(self, count: Any = None, name: str | None = None) -> "Dataset":
        return self._then("RepeatDataset", *_integers(count=-1 if count is None else count))

    def shard(self, num_shards: Any, index: Any, name: str | None = None) -> "Dataset":
        return self._then("ShardDataset", *_integers(num_shards=num_shards, index=index))

    def prefetch(self, buffer_size: Any, name: str | None = None) -> "Dataset":
        return self._then(
            "PrefetchDataset",
            *_integers(buffer_size=AUTOTUNE if buffer_size is None else buffer_size),
        )

    def cache(self, filename: Any = "", name: str | None = None) -> "Dataset":
        return self._then(
            "CacheDatasetV2",
            convert_to_tensor(filename, string, name="filename"),
            raw.DummyMemoryCache(),
        )

    def shuffle(
        self,
        buffer_size: Any,
        seed: Any = None,
        reshuffle_each_iteration: bool | None = True,
        name: str | None = None,
    ) -> "Dataset":
        from tensorflow._random.seeds import seed_tensors

        inputs = *_integers(buffer_size=buffer_size), *seed_tensors(seed), raw.DummySeedGenerator()
        return self._then(
            "ShuffleDatasetV3", *inputs, reshuffle_each_iteration=reshuffle_each_iteration
        )

    def unique(self, name: str | None = None) -> "Dataset":
        if any(spec.dtype not in (int32, int64, string) for spec in flatten(self.element_spec)):
            raise TypeError("Dataset.unique needs elements of int32, int64 or string")
        return self._then("UniqueDataset")

    def enumerate(self, start: Any = 0, name: str | None = None) -> "Dataset":
        places = Dataset.range(start, int64.max)._then("RewriteDataset", "replicate_on_split")
        return Dataset.zip(places, self)

    def concatenate(self, dataset: "Dataset", name: str | None = None) -> "Dataset":
        spec = elements.common_spec(self.element_spec, dataset.element_spec)
        if spec is None:
            raise TypeError(
                f"Elements of {self.element_spec} and of {dataset.element_spec} cannot be in one dataset"
            )
        return _apply("ConcatenateDataset", spec, self._handle, dataset._handle)

    # Grouping elements

    def batch(
        self,
        batch_size: Any,
        drop_remainder: Any = False,
        num_parallel_calls: Any = None,
        deterministic: bool | None = None,
        name: str | None = None,
    ) -> "Dataset":
        (size,), drops = _integers(batch_size=batch_size), _drop_flag(drop_remainder)
        spec = _spec_of_batches(self.element_spec, size, drops)
        if num_parallel_calls is None:
            return _apply("BatchDatasetV2", spec, self._handle, size, drops)
        return _apply(
            "ParallelBatchDataset",
            spec,
            self._handle,
            size,
            *_integers(num_parallel_calls=num_parallel_calls),
            drops,
        )

    def padded_batch(
        self,
        batch_size: Any,
        padded_shapes: Any = None,
        padding_values: Any = None,
        drop_remainder: Any = False,
        name: str | None = None,
    ) -> "Dataset":
        from tensorflow._data.padding import padding_for

        (size,) = _integers(batch_size=batch_size)
        spec, shapes, values = padding_for(self.element_spec, padded_shapes, padding_values)
        drops = _drop_flag(drop_remainder)
        return _apply(
            "PaddedBatchDatasetV2",
            _spec_of_batches(spec, size, drops),
            self._handle,
            size,
            shapes,
            values,
            drops,
        )

    def unbatch(self, name: str | None = None) -> "Dataset":
        def normalize(*components: Any) -> Any:
            return components

        spec = elements.spec_of_rows(self.element_spec)
        return _apply("UnbatchDataset", spec, self.map(normalize)._handle)

    def window(
        self,
        size: Any,
        shift: Any = None,
        stride: Any = 1,
        drop_remainder: Any = False,
        name: str | None = None,
    ) -> "Dataset":
        sizes = _integers(size=size, shift=size if shift is None else shift, stride=stride)
        spec = map_structure(DatasetSpec, self.element_spec)
        return _apply("WindowDataset", spec, self._handle, *sizes, _drop_flag(drop_remainder))

    # Running functions

    def apply(self, transformation_func: Function) -> "Dataset":
        return _require_dataset(transformation_func(self))

    def map(
        self,
        map_func: Function,
        num_parallel_calls: Any = None,
        deterministic: bool | None = None,
        synchronous: bool | None = None,
        use_unbounded_threadpool: bool = False,
        name: str | None = None,
    ) -> "Dataset":
        if synchronous and num_parallel_calls is not None:
            raise ValueError("A synchronous map takes no num_parallel_calls")
        f = ElementFunction(map_func, "Dataset_map", self.element_spec)
        if num_parallel_calls is None:
            return _apply("MapDataset", f.output_spec, self._handle, f.captures, f=f.graph)
        calls = _integers(num_parallel_calls=num_parallel_calls)
        return _apply(
            "ParallelMapDatasetV2", f.output_spec, self._handle, f.captures, *calls, f=f.graph
        )

    def filter(self, predicate: Function, name: str | None = None) -> "Dataset":
        f = trace_predicate(predicate, "Dataset_filter", self.element_spec)
        return self._then("FilterDataset", f.captures, predicate=f.graph)

    def take_while(self, predicate: Function, name: str | None = None) -> "Dataset":
        f = trace_predicate(predicate, "Dataset_take_while", self.element_spec)
        return self._then("TakeWhileDataset", f.captures, predicate=f.graph)

    def _flatten(self, op_name: str, step: str, map_func: Function, **sizes: Any) -> "Dataset":
        f = ElementFunction(map_func, step, self.element_spec)
        if not isinstance(f.output_spec, DatasetSpec):
            # For a tensor, TensorFlow stumbles over its own message.
            kind = AttributeError if isinstance(f.output_spec, TensorSpec) else TypeError
            raise kind(f"This function must return a dataset, but returns {f.output_spec}")
        return _apply(
            op_name,
            f.output_spec.element_spec,
            self._handle,
            f.captures,
            *_integers(**sizes),
            f=f.graph,
        )

    def flat_map(self, map_func: Function, name: str | None = None) -> "Dataset":
        return self._flatten("FlatMapDataset", "Dataset_flat_map", map_func)

    def interleave(
        self,
        map_func: Function,
        cycle_length: Any = None,
        block_length: Any = None,
        num_parallel_calls: Any = None,
        deterministic: bool | None = None,
        name: str | None = None,
    ) -> "Dataset":
        sizes = {
            "cycle_length": AUTOTUNE if cycle_length is None else cycle_length,
            "block_length": 1 if block_length is None else block_length,
        }
        if num_parallel_calls is None:
            return self._flatten("InterleaveDataset", "Dataset_interleave", map_func, **sizes)
        sizes.update(
            buffer_output_elements=AUTOTUNE,
            prefetch_input_elements=AUTOTUNE,
            num_parallel_calls=num_parallel_calls,
        )
        return self._flatten("ParallelInterleaveDatasetV4", "Dataset_interleave", map_func, **sizes)

    def scan(self, initial_state: Any, scan_func: Function, name: str | None = None) -> "Dataset":
        def state_of(returned: Any) -> Any:
            if not isinstance(returned, tuple) or len(returned) != 2:
                raise TypeError(
                    "The function of a scan must return a pair: the new state, and an element"
                )
            return returned[0]

        state = normalized(initial_state)
        f, _ = trace_with_state(
            scan_func, "Dataset_scan", spec_of(state), self.element_spec, state_of
        )
        return _apply(
            "ScanDataset", f.output_spec[1], self._handle, tensors_of(state), f.captures, f=f.graph
        )

    # Reading

    def reduce(self, initial_state: Any, reduce_func: Function, name: str | None = None) -> Any:
        with op_scope("initial_state"):
            state = normalized(initial_state)
        f, spec = trace_with_state(
            reduce_func, "reduce", spec_of(state), self.element_spec, lambda returned: returned
        )
        results = raw.ReduceDataset(
            self._handle, tensors_of(state), f.captures, f=f.graph, **spec_attrs(spec)
        )
        return elements.element_of(spec, results)

    def get_single_element(self, name: str | None = None) -> Any:
        spec = self.element_spec
        return elements.element_of(
            spec, raw.DatasetToSingleElement(self._handle, **spec_attrs(spec))
        )

    def cardinality(self) -> Tensor:
        return raw.DatasetCardinality(self._handle)

    def as_numpy_iterator(self) -> NumpyIterator:
        if not executing_eagerly():
            raise with_fix(
                RuntimeError("A dataset gives no NumPy values while tracing"),
                "Loop over the dataset itself.",
            )
        if any(isinstance(spec, HandleSpec) for spec in flatten(self.element_spec)):
            raise TypeError("A dataset of datasets has no NumPy values")
        return NumpyIterator(self)

    # What AutoGraph makes of statements and built-ins

    def _autograph_for(self, *loop: Any) -> None:
        _loops().for_dataset(self, *loop)

    def _autograph_len(self) -> Tensor:
        return _loops().length(self)

    def _autograph_any(self) -> Tensor:
        return _loops().first_that_is(True, self)

    def _autograph_all(self) -> Tensor:
        return _loops().first_that_is(False, self)

    def _autograph_abs(self) -> "Dataset":
        def absolute(*parts: Any) -> Any:
            return map_structure(exported("abs"), parts[0] if len(flatten(parts)) == 1 else parts)

        return self.map(absolute, AUTOTUNE)

    _autograph_enumerate = enumerate

    @staticmethod
    def _autograph_zip(*datasets: "Dataset", strict: bool = False) -> "Dataset":
        if strict:
            raise ValueError("zip() of datasets cannot be strict")
        return Dataset.zip(datasets)

    @staticmethod
    def _autograph_map(function: Function, *datasets: "Dataset") -> "Dataset":
        return Dataset.zip(datasets).map(function)

    @staticmethod
    def _autograph_filter(function: Function, dataset: "Dataset") -> "Dataset":
        return dataset.filter(function)


export("data.experimental.cardinality")(Dataset.cardinality)
export("data.experimental.get_single_element")(Dataset.get_single_element)
