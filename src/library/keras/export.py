"""keras.export: a model's forward pass as a SavedModel."""

from typing import Any

import tensorflow as tf
from _tracelab import unsupported
from keras._refusals import lacking
from keras._symbolic import KerasTensor
from keras._tracking import distinct
from keras.layers import InputSpec, Layer
from tensorflow._module.wrappers import AutoTrackable
from tensorflow._saving.objects import is_trackable, unwrapped

__getattr__ = lacking("keras.export")

_COLLECTIONS = ("variables", "trainable_variables", "non_trainable_variables")


def _tensor_spec(x: Any) -> Any:
    if isinstance(x, tf.TensorSpec):
        return x
    if isinstance(x, InputSpec):
        if x.shape is None or x.dtype is None:
            raise ValueError("An InputSpec in an input_signature needs a shape and a dtype")
        return tf.TensorSpec(x.shape, x.dtype)
    if not isinstance(x, KerasTensor) and not tf.is_tensor(x):
        raise TypeError(f"An input_signature holds specs or tensors, not a {type(x).__name__}")
    name = x.name if isinstance(x, KerasTensor) else None
    return tf.TensorSpec((None, *x.shape[1:]), x.dtype, name)


class ExportArchive:
    __module__ = "keras.src.export.saved_model"

    def __init__(self, format: str = "saved_model") -> None:
        if format != "saved_model":
            unsupported(f"an ExportArchive of the format {format!r}")
        self._root: Any = AutoTrackable()
        self._endpoints: dict[str, Any] = {}
        for name in _COLLECTIONS:
            setattr(self._root, name, [])
            setattr(self, name, getattr(self._root, name))

    def track(self, resource: Any) -> None:
        if isinstance(resource, Layer):
            if not resource.built:
                raise ValueError(f"'{resource.name}' must be built before it is exported")
            for name in _COLLECTIONS:
                getattr(self, name).extend(getattr(resource, name))
        elif not is_trackable(resource):
            raise ValueError(f"A {type(resource).__name__} has no variables to track")

    def add_endpoint(self, name: str, fn: Any, input_signature: Any = None) -> Any:
        if name in self._endpoints:
            raise ValueError(f"The archive has an endpoint '{name}' already")
        if input_signature is not None:
            specs = tf.nest.map_structure(_tensor_spec, input_signature)
            fn = tf.function(fn, input_signature=specs, autograph=False)
        elif not isinstance(fn, tf.types.experimental.PolymorphicFunction):
            raise ValueError("An endpoint needs an input_signature, unless it is a tf.function")
        elif not fn._list_all_concrete_functions():
            raise ValueError("An endpoint needs an input_signature, unless it has been called")
        self._endpoints[name] = fn
        setattr(self._root, name, fn)
        return fn

    def track_and_add_endpoint(self, name: str, resource: Any, input_signature: Any) -> Any:
        self.track(resource)
        return self.add_endpoint(name, resource.__call__, input_signature)

    def add_variable_collection(self, name: str, variables: Any) -> None:
        if not isinstance(variables, (list, tuple, set)) or not all(
            isinstance(unwrapped(each), tf.Variable) for each in variables
        ):
            raise ValueError("A collection is a list, tuple or set of variables")
        setattr(self._root, name, list(variables))

    def write_out(self, filepath: Any, options: object = None, verbose: bool = True) -> None:
        if not self._endpoints:
            raise ValueError("The archive has nothing to export: call add_endpoint first")
        traces = {
            name: fn._list_all_concrete_functions()[0] for name, fn in self._endpoints.items()
        }
        used = distinct(variable for trace in traces.values() for variable in trace.variables)
        self._root._all_variables = sorted(used, key=lambda variable: not variable.trainable)
        signatures = traces.copy()
        signatures.setdefault("serving_default", next(iter(traces.values())))
        tf.saved_model.save(self._root, filepath, signatures, options)
        if verbose:
            print(f"Saved artifact at '{filepath}'. The following endpoints are available:")
            for name, trace in traces.items():
                _, _, details = trace.pretty_printed_signature().partition("\n")
                print(f"\n* Endpoint '{name}'\n{details}")


def _export_model(model: Any, filepath: Any, verbose: bool, input_signature: Any) -> None:
    if input_signature is None:
        if not model.built:
            raise ValueError(f"'{model.name}' must be built before it is exported")
        input_signature = model._input_specs(any_batch=True)
    archive = ExportArchive()
    archive.track_and_add_endpoint("serve", model, input_signature)
    archive.write_out(filepath, verbose=verbose)
