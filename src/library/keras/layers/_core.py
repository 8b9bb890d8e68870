"""Inputs, Dense and the layers that reshape, drop or activate."""

import inspect
from math import prod
from typing import Any

import tensorflow as tf
from keras import activations, initializers, ops, random, regularizers
from keras._refusals import refuse_options, take_lacking
from keras._symbolic import KerasTensor, Node
from keras._tensors import dtype_name, plain_shape, sizes_of
from keras.layers._input_spec import InputSpec
from keras.layers._layer import Layer, StandardLayer


class InputLayer(StandardLayer, family="core"):
    def __init__(
        self,
        shape: Any = None,
        batch_size: int | None = None,
        dtype: Any = None,
        *,
        batch_shape: Any = None,
        name: str | None = None,
        **others: Any,
    ) -> None:
        take_lacking(self, others, "sparse ragged optional input_tensor tensor")
        shape = others.pop("input_shape", shape)
        batch_shape = others.pop("batch_input_shape", batch_shape)
        super().__init__(name=name, **others)
        if (shape is None) == (batch_shape is None):
            raise ValueError("An input needs either `shape` or `batch_shape`")
        sizes = plain_shape(batch_shape) if shape is None else (batch_size, *plain_shape(shape))
        self.batch_shape, self.dtype = sizes, dtype_name(dtype)
        Node(self, (), {}, KerasTensor(sizes, dtype, name=name))
        self.built = True


def Input(*args: Any, **kwargs: Any) -> KerasTensor:
    return InputLayer(*args, **kwargs).output


class Stateless(StandardLayer):
    """Has no weights, and so is built from the start."""

    def __init__(self, **keywords: Any) -> None:
        super().__init__(**keywords)
        if type(self).build is Layer.build:
            self.built = True


class Affine(StandardLayer):
    """Has a kernel, and may have a bias and an activation."""

    def __init__(
        self,
        activation: Any = None,
        use_bias: bool = True,
        kernel_initializer: Any = "glorot_uniform",
        bias_initializer: Any = "zeros",
        kernel_regularizer: Any = None,
        bias_regularizer: Any = None,
        activity_regularizer: Any = None,
        kernel_constraint: Any = None,
        bias_constraint: Any = None,
        **keywords: Any,
    ) -> None:
        take_lacking(self, keywords, "lora_rank lora_alpha quantization_config")
        super().__init__(activity_regularizer=activity_regularizer, **keywords)
        self.activation = activations.get(activation)
        self.use_bias = use_bias
        self.kernel_initializer = initializers.get(kernel_initializer)
        self.bias_initializer = initializers.get(bias_initializer)
        self.kernel_regularizer = regularizers.get(kernel_regularizer)
        self.bias_regularizer = regularizers.get(bias_regularizer)
        self.kernel_constraint, self.bias_constraint = kernel_constraint, bias_constraint

    def _add_kernel(self, *shape: Any) -> None:
        """The last two sizes are those of the input's and the output's last axes."""

        def add(name: str, shape: Any) -> Any:
            roles = ("initializer", "regularizer", "constraint")
            return self.add_weight(
                shape, name=name, **{role: getattr(self, f"{name}_{role}") for role in roles}
            )

        self._kernel = add("kernel", shape)
        self.bias = add("bias", shape[-1:]) if self.use_bias else None
        self.input_spec = InputSpec(min_ndim=len(shape), axes={-1: shape[-2]})

    @property
    def kernel(self) -> Any:
        if "_kernel" not in vars(self):
            raise AttributeError(f"'{self.name}' has no kernel yet: call it, or its build, first")
        return self._kernel


class Dense(Affine, family="core"):
    def __init__(self, units: int, *others: Any, **keywords: Any) -> None:
        if not isinstance(units, int) or units <= 0:
            raise ValueError(f"`units` must be a positive integer, not {units!r}")
        super().__init__(*others, **keywords)
        self.units = units
        self.input_spec = InputSpec(min_ndim=2)

    def build(self, input_shape: Any) -> None:
        self._add_kernel(input_shape[-1], self.units)

    def call(self, inputs: Any, training: Any = None) -> Any:
        outputs = ops.matmul(inputs, self.kernel)
        return self.activation(outputs if self.bias is None else ops.add(outputs, self.bias))

    def compute_output_shape(self, input_shape: Any) -> Any:
        return (*input_shape[:-1], self.units)


class Embedding(StandardLayer, family="core"):
    def __init__(
        self,
        input_dim: int,
        output_dim: int,
        embeddings_initializer: Any = "uniform",
        embeddings_regularizer: Any = None,
        embeddings_constraint: Any = None,
        *,
        input_length: object = None,
        **keywords: Any,
    ) -> None:
        take_lacking(self, keywords, "mask_zero weights lora_rank lora_alpha quantization_config")
        super().__init__(**{**keywords, "autocast": False})
        self.input_dim, self.output_dim = input_dim, output_dim
        self.embeddings_initializer = initializers.get(embeddings_initializer)
        self.embeddings_regularizer = regularizers.get(embeddings_regularizer)
        self.embeddings_constraint = embeddings_constraint

    def build(self, input_shape: Any = None) -> None:
        if not self.built:
            self.embeddings = self.add_weight(
                (self.input_dim, self.output_dim),
                self.embeddings_initializer,
                regularizer=self.embeddings_regularizer,
                constraint=self.embeddings_constraint,
                name="embeddings",
            )

    def call(self, inputs: Any) -> Any:
        ids = (
            inputs if dtype_name(inputs.dtype) in ("int32", "int64") else ops.cast(inputs, "int32")
        )
        return tf.gather(self.embeddings.value, tf.where(ids < 0, ids + self.input_dim, ids))

    def compute_output_shape(self, input_shape: Any) -> Any:
        return (*input_shape, self.output_dim)


def require_channels_last(layer: Layer, data_format: str | None) -> None:
    refuse_options(layer, data_format=data_format not in (None, "channels_last"))


class Flatten(StandardLayer, family="reshaping"):
    def __init__(self, data_format: str | None = None, **keywords: Any) -> None:
        super().__init__(**keywords)
        require_channels_last(self, data_format)
        self.input_spec = InputSpec(min_ndim=1)

    def call(self, inputs: Any) -> Any:
        batch, *sizes = sizes_of(inputs)
        is_known = all(isinstance(size, int) for size in sizes)
        return tf.reshape(inputs, (batch, prod(sizes) if is_known else -1))


class Reshape(Stateless, family="reshaping"):
    def __init__(self, target_shape: Any, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.target_shape = tuple(target_shape)

    def call(self, inputs: Any) -> Any:
        target, count = self.target_shape, inputs.shape[1:].num_elements()
        if count is not None:
            target = tuple(count // -prod(target) if size == -1 else size for size in target)
            if prod(target) != count:
                raise ValueError(
                    f"Samples of shape {inputs.shape[1:]} do not fill {self.target_shape}"
                )
        return tf.reshape(inputs, (sizes_of(inputs)[0], *target))


class Dropout(Stateless, family="regularization"):
    def __init__(
        self, rate: float, noise_shape: Any = None, seed: Any = None, **keywords: Any
    ) -> None:
        super().__init__(**keywords)
        if not 0 <= rate <= 1:
            raise ValueError(f"A dropout rate must lie between 0 and 1, not {rate}")
        self.rate, self.noise_shape, self.seed = rate, noise_shape, seed
        if rate > 0:
            self.seed_generator = random.SeedGenerator(seed)

    def call(self, inputs: Any, training: Any = False) -> Any:
        if training and self.rate > 0:
            return random.dropout(inputs, self.rate, self.noise_shape, self.seed_generator)
        return inputs


class Activation(Stateless, family="activations"):
    def __init__(self, activation: Any, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.activation = activations.get(activation)

    def call(self, inputs: Any) -> Any:
        return self.activation(inputs)


class ReLU(Stateless):
    def __init__(
        self,
        max_value: Any = None,
        negative_slope: float = 0.0,
        threshold: float = 0.0,
        **keywords: Any,
    ) -> None:
        super().__init__(**keywords)
        if min(max_value or 0, negative_slope, threshold) < 0:
            raise ValueError("ReLU's max_value, negative_slope and threshold cannot be negative")
        self.max_value, self.negative_slope, self.threshold = max_value, negative_slope, threshold

    def call(self, inputs: Any) -> Any:
        return activations.relu(inputs, self.negative_slope, self.max_value, self.threshold)


class LeakyReLU(Stateless):
    def __init__(self, negative_slope: float = 0.3, **keywords: Any) -> None:
        self.negative_slope = keywords.pop("alpha", negative_slope)
        super().__init__(**keywords)

    def call(self, inputs: Any) -> Any:
        return activations.leaky_relu(inputs, self.negative_slope)


class Softmax(Stateless, family="activations"):
    def __init__(self, axis: int = -1, **keywords: Any) -> None:
        super().__init__(**keywords)
        refuse_options(self, axis=not isinstance(axis, int))
        self.axis = axis

    def call(self, inputs: Any, mask: Any = None) -> Any:
        refuse_options(self, mask=mask is not None)
        return activations.softmax(inputs, self.axis)


class Rescaling(StandardLayer, family="preprocessing"):
    def __init__(self, scale: Any, offset: Any = 0.0, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.scale, self.offset = scale, offset

    def call(self, inputs: Any) -> Any:
        scale, offset, x = (ops.cast(x, self.dtype) for x in (self.scale, self.offset, inputs))
        return x * scale + offset


class Lambda(StandardLayer, family="core"):
    def __init__(
        self,
        function: Any,
        output_shape: Any = None,
        mask: Any = None,
        arguments: Any = None,
        **keywords: Any,
    ) -> None:
        super().__init__(**keywords)
        refuse_options(self, output_shape=output_shape, mask=mask)
        self.function, self.arguments = function, arguments or {}

    def call(self, inputs: Any, mask: Any = None, training: Any = False) -> Any:
        wants_training = "training" in inspect.signature(self.function).parameters
        return self.function(
            inputs, **self.arguments, **({"training": training} if wants_training else {})
        )
