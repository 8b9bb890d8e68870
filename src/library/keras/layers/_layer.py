"""keras.Layer: building on the first call, passing `training` down, and naming nodes."""

import inspect
from typing import Any

import tensorflow as tf
from _tracelab import is_library, unsupported, with_fix
from keras import ops, regularizers
from keras._naming import current_path, name_scope, snake_case
from keras._symbolic import (
    KerasTensor,
    Node,
    Operation,
    infer_outputs,
    map_leaves,
    map_shapes,
    symbolic_in,
)
from keras._tensors import as_tensor, dtype_name, plain_shape
from keras.layers._input_spec import check_inputs
from keras.layers._state import LayerState
from tensorflow import _nest as nest


class _OutermostCall:
    """The layer that was called from outside, and the `training` that those inside it inherit."""

    layer: Any = None
    training: Any = None


def _is_operand(x: Any) -> bool:
    return isinstance(x, KerasTensor) or tf.is_tensor(x)


def _shapes_of(arguments: dict[str, Any]) -> dict[str, Any]:
    """Of the arguments that are tensors, under the names that `build` knows them by."""
    return {
        f"{name}_shape": map_leaves(lambda x: plain_shape(x.shape), value)
        for name, value in arguments.items()
        if name not in ("mask", "args", "kwargs")
        and nest.flatten(value)
        and all(map(_is_operand, nest.flatten(value)))
    }


def _call_with_shapes(layer: Any, method_name: str, shapes: dict[str, Any]) -> Any:
    method = getattr(layer, method_name)
    _, *parameters = inspect.signature(getattr(type(layer), method_name)).parameters.values()
    names = [p.name for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    if len(names) == 1:
        return method(next(iter(shapes.values()), None))
    return method(**{name: shapes[name] for name in names if name in shapes})


class Layer(LayerState, Operation):
    __module__ = "keras.src.layers.layer"
    __lacks__ = """add_metric add_variable build_from_config compute_mask dtype_policy
    get_build_config load_own_variables metrics_variables quantize save_own_variables
    stateless_call supports_jit symbolic_call"""
    input_spec: Any = None
    path: str | None = None
    supports_masking = False
    _call_signature: Any
    _init_arguments: Any
    _parent_path: str | None = None
    _input_shape_argument: Any = None
    _built_shapes: dict[str, Any] | None = None
    # Whether it checks and converts its own inputs.
    _takes_anything = False

    def __new__(cls, *args: Any, **kwargs: Any) -> Any:
        layer = super().__new__(cls)
        if "compute_mask" in vars(cls):
            unsupported("masks in Keras")
        layer._set_untracked(build=layer._build_and_lock, _init_arguments=(args, kwargs))
        return layer

    def __init__(
        self,
        *,
        activity_regularizer: Any = None,
        trainable: bool = True,
        dtype: Any = None,
        autocast: bool = True,
        name: str | None = None,
        input_shape: Any = None,
        input_dim: int | None = None,
        **others: Any,
    ) -> None:
        Operation.__init__(self, name)
        if others:
            raise ValueError(f"{type(self).__name__} has no argument `{next(iter(others))}`")
        self.activity_regularizer = regularizers.get(activity_regularizer)
        self.dtype = self.compute_dtype = self.variable_dtype = dtype_name(dtype)
        self.autocast = autocast
        self.built = False
        self._trainable = trainable
        self._input_shape_argument = input_shape if input_dim is None else (input_dim,)
        self._set_untracked(_losses=[], _call_signature=inspect.signature(self.call))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} name={self.name}, built={self.built}>"

    @property
    def input_dtype(self) -> str:
        return self.compute_dtype

    def build(self, input_shape: Any) -> None:
        self.built = True

    def call(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define call(self, inputs)")

    def compute_output_shape(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} does not define compute_output_shape")

    def compute_output_spec(self, *args: Any, **kwargs: Any) -> Any:
        if type(self).compute_output_shape is Layer.compute_output_shape:
            return infer_outputs(self.call, args, kwargs)
        shapes = _shapes_of(self._call_signature.bind(*args, **kwargs).arguments)
        outputs = _call_with_shapes(self, "compute_output_shape", shapes)
        return map_shapes(lambda shape: KerasTensor(shape, self.compute_dtype), outputs)

    def get_config(self) -> dict[str, Any]:
        """The part that every layer has, for a subclass to add to."""
        if type(self).get_config is Layer.get_config or isinstance(self, StandardLayer):
            unsupported("`get_config` of a layer that does not define it")
        policy = {
            "module": "keras",
            "class_name": "DTypePolicy",
            "config": {"name": self.dtype},
            "registered_name": None,
        }
        return {"name": self.name, "trainable": self.trainable, "dtype": policy}

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Any:
        return cls(**config)

    def _scope(self) -> name_scope:
        if self._parent_path is None:
            self._parent_path = current_path()
        return name_scope(self.name, self)

    def _build_and_lock(self, *args: Any, **kwargs: Any) -> None:
        """Stands in for `build` on each instance, around the one that its class defines."""
        with self._scope():
            self.path = current_path()
            type(self).build(self, *args, **kwargs)
        self._built_shapes = dict(zip(("input_shape",), args), **kwargs)
        self.built = True
        self._lock()

    def _lock(self) -> None:
        self._is_locked = True

    def _build_for(self, arguments: dict[str, Any]) -> None:
        shapes = _shapes_of(arguments)
        if type(self).build is not Layer.build:
            _call_with_shapes(self, "build", shapes)
            return
        if not all(layer.built for layer in self._inner_layers()):
            # The inner layers build when `call` reaches them, so it runs once more than it seems to.
            try:
                infer_outputs(self.call, (), arguments)
            except Exception:  # noqa: BLE001
                if not symbolic_in(arguments):
                    return
        self.build(next(iter(shapes.values()), None))

    def _converted(self, x: Any) -> Any:
        if not _is_operand(x):
            if not hasattr(x, "__array__"):
                return x
            x = as_tensor(x)
        dtype = dtype_name(x.dtype)
        needs_cast = self.autocast and "float" in dtype and dtype != self.input_dtype
        return ops.cast(x, self.input_dtype) if needs_cast else x

    def _check_positional(self, args: Any) -> None:
        for x in nest.flatten(args):
            if x is not None and not _is_operand(x):
                raise with_fix(
                    ValueError(f"A layer takes only tensors and arrays by position, not {x!r}"),
                    "Use tf.constant for a list, and a keyword for an option: training=True.",
                )

    def _inherit_training(self, given: Any, kwargs: dict[str, Any]) -> None:
        parameter = self._call_signature.parameters.get("training")
        if "training" in given:
            _OutermostCall.training = given["training"]
        elif _OutermostCall.training is None and parameter is not None:
            _OutermostCall.training = parameter.default
        if (
            parameter is not None
            and "training" not in given
            and _OutermostCall.training is not None
        ):
            kwargs["training"] = _OutermostCall.training

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if "_call_signature" not in vars(self):
            raise RuntimeError(f"{type(self).__name__}.__init__ must call super().__init__() first")
        as_given = args, kwargs
        if not self._takes_anything:
            args, kwargs = map_leaves(self._converted, as_given)
            self._check_positional(args)
        given = {}
        if "training" in kwargs and "training" not in self._call_signature.parameters:
            given["training"] = kwargs.pop("training")
        bound = self._call_signature.bind(*args, **kwargs)
        given.update(bound.arguments)
        bound.apply_defaults()
        inputs = next(iter(bound.arguments.values()), None)

        self._check_inputs(inputs)
        # The scope is opened twice, which is why a layer `dense` has nodes named `dense_1/...`.
        with self._scope():
            if not self.built:
                self._build_for(bound.arguments)
                self._check_inputs(inputs)

        is_outermost = _OutermostCall.layer is None
        if is_outermost:
            _OutermostCall.layer = self
            for layer in self._all_layers():
                layer._losses.clear()
        try:
            self._inherit_training(given, kwargs)
            is_symbolic = bool(symbolic_in(as_given))
            with self._scope():
                outputs = (self.compute_output_spec if is_symbolic else self.call)(*args, **kwargs)
                self.built = True
                self._penalize(outputs)
        finally:
            if is_outermost:
                _OutermostCall.layer = _OutermostCall.training = None
        if is_symbolic:
            Node(self, as_given[0], as_given[1] or kwargs, outputs)
        return outputs

    def _check_inputs(self, inputs: Any) -> None:
        if self.input_spec:
            check_inputs(self.name, self.input_spec, inputs)

    def _penalize(self, outputs: Any) -> None:
        if self.activity_regularizer is None:
            return
        for output in filter(tf.is_tensor, nest.flatten(outputs)):
            loss = self.activity_regularizer(output)
            if len(output.shape):
                loss = tf.math.divide_no_nan(loss, tf.cast(ops.shape(output)[0], loss.dtype))
            self.add_loss(loss)


class StandardLayer(Layer):
    """One of Keras's own. Its output's shape is found by tracing the library's `call`."""

    __lacks__ = """beta_constraint beta_regularizer convolution_op data_format enable_lora
    gamma_constraint gamma_regularizer groups lora_enabled lora_rank mask_zero optional pool_mode
    ragged renorm sparse synchronized"""

    def __init_subclass__(cls, family: str | None = None) -> None:
        if family is not None:
            cls.__module__ = f"keras.src.layers.{family}.{snake_case(cls.__name__)}"

    def _traced_outputs(self, args: Any, kwargs: Any) -> Any:
        calls = (vars(cls).get("call") for cls in type(self).__mro__)
        call = next(call for call in calls if call is not None and is_library(call))
        return infer_outputs(call.__get__(self), args, kwargs)

    def compute_output_spec(self, *args: Any, **kwargs: Any) -> Any:
        if type(self).compute_output_shape is not StandardLayer.compute_output_shape:
            return super().compute_output_spec(*args, **kwargs)
        return self._traced_outputs(args[:1], {} if args else kwargs)

    def compute_output_shape(self, input_shape: Any) -> Any:
        if not self.built and type(self).build is not Layer.build:
            unsupported("`compute_output_shape` of a layer that is not built")
        inputs = map_shapes(lambda shape: KerasTensor(shape, name="input"), input_shape)
        return map_leaves(lambda x: x.shape, self._traced_outputs((inputs,), {}))


class Stateless(StandardLayer):
    """Has no weights, and so is built from the start."""

    def __init__(self, **keywords: Any) -> None:
        super().__init__(**keywords)
        if type(self).build is Layer.build:
            self.built = True
